import CollettaAPI
import Foundation

/// Which column of a member list holds what.
struct PeopleColumns {
    private enum Role {
        case name, firstName, lastName, number, email, street, houseNumber, postalCode, town, country
        case account, rate, family, note, isMember, isSupplier
    }

    /// Without accents, spaces and punctuation. English, German, Czech, Polish, Spanish, Italian, Portuguese and French.
    private static let titles: [(Role, String)] = [
        (
            .name,
            "name fullname membername displayname vorundnachname namevorname vornamenachname vollstandigername jmenoaprijmeni prijmeniajmeno celejmeno nombrecompleto nombreyapellidos apellidosynombre nombreyapellido nomecompleto nomeesobrenome nomedosocio nomedoassociado nomeecognome cognomeenome nominativo nom nomcomplet imieinazwisko nazwiskoiimie"
        ),
        (
            .firstName,
            "firstname first givenname forename vorname jmeno krestnijmeno nombre nome prenom primeironome imie"
        ),
        (
            .lastName,
            "lastname last surname familyname nachname familienname zuname prijmeni apellido apellidos cognome apelido apelidos sobrenome ultimonome nomdefamille nazwisko"
        ),
        (
            .number,
            "number no nr memberno membernumber membershipno membershipnumber memberid id nummer mitgliedsnummer mitgliedsnr mitglnr mitgliednr cislo clenskecislo cisloclena numero numerodesocio ndesocio nodesocio nsocio nosocio numsocio numerosocio numerodeassociado matricula numerotessera ntessera tessera numer numerczlonkowski nrczlonkowski nrlegitymacji"
        ),
        (
            .email,
            "email mail emailaddress emailadresse mailadresse emailovaadresa correo correoelectronico correioeletronico correioelectronico enderecodeemail indirizzoemail courriel postaelettronica adresemail emailprivat privateemail personalemail email1 email1value"
        ),
        (
            .street,
            "street address streetaddress address1 addressline1 strasse str anschrift adresse strassehausnummer strasseundhausnummer strassenr ulice adresa uliceacislo calle direccion domicilio indirizzo via rua morada endereco logradouro rue ulica adres address1street"
        ),
        (
            .houseNumber,
            "housenumber houseno hausnummer hausnr cislopopisne cp civico numerocivico ncivico nrdomu numerdomu"
        ),
        (
            .postalCode,
            "postalcode postcode zip zipcode plz postleitzahl psc codigopostal cep cap codicepostale codepostal kodpocztowy address1postalcode"
        ),
        (
            .town,
            "town city ort wohnort stadt plzort mesto obec ciudad localidad poblacion municipio citta comune localita cidade localidade ville miasto miejscowosc address1city"
        ),
        (.country, "country land zeme stat pais paese nazione pays panstwo address1country"),
        (
            .account,
            "iban account bankaccount accountnumber konto bankverbindung ucet cislouctu cuenta cuentabancaria numerodecuenta conta contabancaria conto contocorrente nrkonta numerkonta"
        ),
        (
            .rate,
            "rate membership membershiptype type category beitragsart beitragsgruppe beitragsklasse tarif mitgliedsart kategorie sazba typclenstvi tarifa tariffa tipodesocio tiposocio categoria kategoria"
        ),
        (.family, "family household familie haushalt rodina domacnost familia famiglia famille rodzina"),
        (
            .note,
            "note notes comment comments remarks notiz notizen bemerkung bemerkungen poznamka nota notas observaciones comentarios observacoes osservazioni uwagi"
        ),
        (.isMember, "ismember"),
        (.isSupplier, "issupplier"),
    ]

    private static let roles = Dictionary(
        uniqueKeysWithValues: titles.flatMap { role, words in words.split(separator: " ").map { (String($0), role) } })

    /// These may only count the rows, so they give way to a title such as “Member no.”.
    private static let vagueNumberTitles: Set<String> = [
        "number", "no", "nr", "id", "nummer", "cislo", "numero", "numer",
    ]

    private static let totalWords: Set<String> = [
        "total", "sum", "member", "members", "summe", "gesamt", "insgesamt", "anzahl", "mitglied", "mitglieder",
        "celkem", "pocet", "clenu", "clenove", "razem", "suma", "socios", "miembros", "soma", "membros", "associados",
        "totale", "soci", "iscritti",
    ]

    /// What stands before the date of a list.
    private static let dateLabels = [
        "as of", "as at", "printed", "exported", "updated", "stand", "gedruckt", "erstellt", "stav k", "stav ke",
        "stan na", "a fecha de", "actualizado", "actualizado el", "atualizado em", "aggiornato al", "situazione al",
    ]

    private static let yesWords: Set<String> = [
        "yes", "y", "true", "1", "x", "ja", "j", "wahr", "ano", "pravda", "tak", "si", "sim", "oui",
    ]

    /// What lists say in the place of an e-mail address. A dash has no letters, and is the empty one.
    private static let noneWords: Set<String> = [
        "", "none", "no", "na", "unknown", "keine", "kein", "nein", "ohne", "unbekannt", "nema", "neni", "zadny",
        "brak",
        "ninguno", "notiene", "nessuna", "nessuno", "nenhum", "naotem", "aucun",
    ]

    private var columns: [Role: Int] = [:]
    private(set) var ignored: [String] = []

    init(titles: [String]) {
        for (index, title) in titles.enumerated() where !title.isEmpty {
            var role = Self.roles[Self.folded(title)]
            // “No.” after the street is the house's.
            if role == .number, columns[.street] == index - 1, title.count <= 3 { role = .houseNumber }
            if role == .number, let earlier = columns[.number], Self.isVague(titles[earlier]), !Self.isVague(title) {
                ignored.append(titles[earlier])
                columns[.number] = nil
            }
            if let role, columns[role] == nil { columns[role] = index } else { ignored.append(title) }
        }
        // Beside a first name, “Name” is the last name.
        if columns[.firstName] != nil, columns[.lastName] == nil {
            columns[.lastName] = columns.removeValue(forKey: .name)
        }
    }

    /// How many titles are known. Zero unless one of them is a name.
    var score: Int { [Role.name, .firstName, .lastName].contains { columns[$0] != nil } ? columns.count : 0 }

    /// Nil for a row that only sums up or dates the list, or holds nothing that is read.
    func person(in cells: [String], number: Int) throws -> PeopleFile.Row? {
        func cell(_ role: Role) -> String? {
            // An export puts an apostrophe before what a spreadsheet would run.
            let text = cells[cell: columns[role]]
            let isGuarded = text.first == "'" && text.dropFirst().first.map("=+-@".contains) == true
            return (isGuarded ? String(text.dropFirst()) : text).nonEmpty
        }
        func joined(_ roles: Role...) -> String? { roles.compactMap(cell).joined(separator: " ").nonEmpty }
        let email = cell(.email).flatMap(Self.firstAddress)
        let hasContact = email != nil || cell(.street) != nil || cell(.account) != nil
        if columns.keys.allSatisfy({ cell($0) == nil }) { return nil }
        if !hasContact, Self.isTotal(cells) || Self.isDateLine(cells) { return nil }
        guard let name = joined(.firstName, .lastName) ?? cell(.name) else {
            throw PeopleFile.refusal(Message("Row \(String(number)) has no name."))
        }
        let details = ContactDetails(
            name: name, number: cell(.number).map(Self.withoutDecimals), email: email,
            street: joined(.street, .houseNumber), postalCode: cell(.postalCode).map(Self.withoutDecimals),
            town: cell(.town),
            country: cell(.country), rate: cell(.rate), family: cell(.family), note: cell(.note),
            isMember: cell(.isMember).map(Self.isYes), isSupplier: cell(.isSupplier).map(Self.isYes))
        return PeopleFile.Row(number: number, details: details, account: cell(.account))
    }

    private static func folded(_ text: String) -> String { SearchText.words(text.cut(toScalars: 100)).joined() }

    private static func isVague(_ title: String) -> Bool { vagueNumberTitles.contains(folded(title)) }

    private static func isYes(_ text: String) -> Bool { yesWords.contains(folded(text)) }

    private static func isTotal(_ cells: [String]) -> Bool {
        let words = SearchText.words(cells.joined(separator: " ")).filter { Int($0) == nil }
        return !words.isEmpty && words.allSatisfy { totalWords.contains($0) }
    }

    /// Such as “Stand: 31.12.2026”. A label may also be a last name, so the date has to follow it directly.
    private static func isDateLine(_ cells: [String]) -> Bool {
        let words = SearchText.words(cells.joined(separator: " "))
        let label = words.prefix { Int($0) == nil }.joined(separator: " ")
        if dateLabels.contains(label) { return words.count { Int($0) != nil } > 1 }
        let first = SearchText.words(cells.first { !$0.isEmpty } ?? "")
        let hasYear = first.contains { $0.count == 4 && Int($0) != nil }
        let text = first.joined(separator: " ")
        return hasYear && dateLabels.contains { text.hasPrefix($0 + " ") }
    }

    /// A spreadsheet makes 1040.0 of 1040. Three zeros would be a thousand.
    private static func withoutDecimals(_ text: String) -> String {
        guard let match = text.wholeMatch(of: /([0-9][0-9., ]{0,20})[.,]00?/) else { return text }
        return String(match.1)
    }

    /// Of `Anna <anna@example.org>`, `mailto:anna@example.org` or two addresses in one cell. Nil for “none”.
    private static func firstAddress(in text: String) -> String? {
        if !text.contains("@"), noneWords.contains(folded(text)) { return nil }
        let pieces = text.split { " ,;<>:".contains($0) }
        return pieces.first { EmailAddress(String($0)) != nil }.map(String.init) ?? text
    }
}
