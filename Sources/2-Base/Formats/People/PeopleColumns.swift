import CollettaAPI
import Foundation

/// Which column of a member list holds what.
struct PeopleColumns {
    private enum Role {
        case name, firstName, lastName, number, email, street, houseNumber, postalCode, town, country
        case account, rate, family, note, isMember, isSupplier
    }

    /// Without accents, spaces and punctuation. English, German, Czech, Spanish, Italian, Portuguese and French.
    private static let titles: [(Role, String)] = [
        (
            .name,
            "name fullname membername displayname vorundnachname namevorname vornamenachname vollstandigername jmenoaprijmeni prijmeniajmeno celejmeno nombrecompleto nombreyapellidos nomecompleto nomeecognome cognomeenome nominativo nom nomcomplet"
        ),
        (.firstName, "firstname first givenname forename vorname jmeno krestnijmeno nombre nome prenom primeironome"),
        (
            .lastName,
            "lastname last surname familyname nachname familienname zuname prijmeni apellido apellidos cognome apelido sobrenome nomdefamille"
        ),
        (
            .number,
            "number no nr memberno membernumber membershipno membershipnumber memberid id nummer mitgliedsnummer mitgliedsnr mitglnr mitgliednr cislo clenskecislo cisloclena numero numerodesocio numerotessera"
        ),
        (
            .email,
            "email mail emailaddress emailadresse mailadresse emailovaadresa correo correoelectronico courriel postaelettronica"
        ),
        (
            .street,
            "street address streetaddress address1 addressline1 strasse str anschrift adresse strassehausnummer strasseundhausnummer strassenr ulice adresa uliceacislo calle direccion indirizzo via rua morada rue"
        ),
        (.houseNumber, "housenumber houseno hausnummer hausnr cislopopisne cp civico"),
        (.postalCode, "postalcode postcode zip zipcode plz postleitzahl psc codigopostal cap codepostal"),
        (.town, "town city ort wohnort stadt plzort mesto obec ciudad localidad citta comune cidade localidade ville"),
        (.country, "country land zeme stat pais paese nazione pays"),
        (.account, "iban account bankaccount accountnumber konto bankverbindung ucet cislouctu cuenta conto"),
        (
            .rate,
            "rate membership membershiptype type category beitragsart beitragsgruppe beitragsklasse tarif mitgliedsart kategorie sazba typclenstvi tarifa categoria"
        ),
        (.family, "family household familie haushalt rodina domacnost familia famiglia famille"),
        (.note, "note notes comment comments remarks notiz notizen bemerkung bemerkungen poznamka nota notas"),
        (.isMember, "ismember"),
        (.isSupplier, "issupplier"),
    ]

    private static let roles = Dictionary(
        uniqueKeysWithValues: titles.flatMap { role, words in words.split(separator: " ").map { (String($0), role) } })

    private var columns: [Role: Int] = [:]
    private(set) var ignored: [String] = []

    init(titles: [String]) {
        for (index, title) in titles.enumerated() where !title.isEmpty {
            var role = Self.roles[SearchText.words(title.cut(toScalars: 100)).joined()]
            // “No.” after the street is the house's.
            if role == .number, columns[.street] == index - 1, title.count <= 3 { role = .houseNumber }
            if let role, columns[role] == nil { columns[role] = index } else { ignored.append(title) }
        }
        // Beside a first name, “Name” is the last name.
        if columns[.firstName] != nil, columns[.lastName] == nil {
            columns[.lastName] = columns.removeValue(forKey: .name)
        }
    }

    /// How many titles are known. Zero unless one of them is a name.
    var score: Int { [Role.name, .firstName, .lastName].contains { columns[$0] != nil } ? columns.count : 0 }

    /// Nil for a row that only sums up the list, or holds nothing that is read.
    func person(in cells: [String], number: Int) throws -> PeopleFile.Row? {
        func cell(_ role: Role) -> String? {
            // An export puts an apostrophe before what a spreadsheet would run.
            let text = cells[cell: columns[role]]
            let isGuarded = text.first == "'" && text.dropFirst().first.map("=+-@".contains) == true
            return (isGuarded ? String(text.dropFirst()) : text).nonEmpty
        }
        func joined(_ roles: Role...) -> String? { roles.compactMap(cell).joined(separator: " ").nonEmpty }
        let hasContact = [Role.email, .street, .account].contains { cell($0) != nil }
        if columns.keys.allSatisfy({ cell($0) == nil }) || (!hasContact && Self.isTotal(cells)) { return nil }
        guard let name = joined(.firstName, .lastName) ?? cell(.name) else {
            throw PeopleFile.refusal(Message("Row \(String(number)) has no name."))
        }
        var details = ContactDetails(
            name: name, number: cell(.number), email: cell(.email).map(Self.firstAddress),
            street: joined(.street, .houseNumber), postalCode: cell(.postalCode), town: cell(.town),
            country: cell(.country), rate: cell(.rate), family: cell(.family), note: cell(.note),
            isMember: cell(.isMember).map(Self.isYes), isSupplier: cell(.isSupplier).map(Self.isYes))
        if details.postalCode == nil, let match = details.town?.wholeMatch(of: /([0-9][0-9 \-]{2,7}[0-9]) (.+)/) {
            details.postalCode = String(match.1)
            details.town = String(match.2)
        }
        return PeopleFile.Row(number: number, details: details, account: cell(.account))
    }

    private static func isTotal(_ cells: [String]) -> Bool {
        let words = SearchText.words(cells.joined(separator: " ")).filter { Int($0) == nil }
        let totals = ["total", "sum", "summe", "gesamt", "anzahl", "celkem", "members", "mitglieder"]
        return !words.isEmpty && words.allSatisfy(totals.contains)
    }

    private static func isYes(_ text: String) -> Bool { ["yes", "true", "1", "x"].contains(text.lowercased()) }

    /// Of `Anna <anna@example.org>`, `mailto:anna@example.org` or two addresses in one cell.
    private static func firstAddress(in text: String) -> String {
        let pieces = text.split { " ,;<>:".contains($0) }
        return pieces.first { EmailAddress(String($0)) != nil }.map(String.init) ?? text
    }
}
