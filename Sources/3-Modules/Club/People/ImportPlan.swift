import CollettaAPI
import Formats
import Kernel
import Languages

/// Which rows of a member list are people that the register has already. It does no I/O.
struct ImportPlan {
    /// A person of the register or of the file, as the two are compared.
    struct Entry {
        let person: PersonRecord
        let accounts: [String]
        let name: FoldedName
        /// Spreadsheets drop leading zeros, and group thousands.
        let number: String?

        init(_ person: PersonRecord, accounts: [String]) {
            self.person = person
            self.accounts = accounts
            name = FoldedName(person.name)
            number = person.number.map(Self.comparable)
        }

        private static func comparable(_ number: String) -> String {
            var plain = number.lowercased()
            if let match = plain.wholeMatch(of: /([0-9., ]+)[.,]00?/) { plain = String(match.1) }
            let isGrouped = plain.wholeMatch(of: /[0-9]{1,3}(?:[.,'’\s][0-9]{3})+/) != nil
            if isGrouped { plain.removeAll { !$0.isNumber } }
            return String(plain.drop { $0 == "0" })
        }

        /// Two spellings that fold alike may still be two people's.
        var exactName: String { SearchText.words(person.name).sorted().joined(separator: " ") }
    }

    struct Step {
        var row: Int
        var effect: ImportedContact.Effect
        var person: PersonRecord
        var account: String?
        var overwritten: [String] = []
        /// As the register had them.
        var former: PersonRecord?
    }

    private(set) var steps: [Step] = []
    private var rows: [(row: PeopleFile.Row, entry: Entry)] = []
    private let register: [Entry]
    private let homeCountry: String
    /// From a row's place to its person's.
    private var matches: [Int: Int] = [:]
    private var taken: Set<Int> = []

    init(_ list: [PeopleFile.Row], register: [Entry], homeCountry: String, in language: Language) throws {
        self.register = register
        self.homeCountry = homeCountry
        try read(list, in: language)
        match { [$0.number].compactMap { $0 } }
        try requireSameNames()
        for clues in Self.clues { match { entry in clues(entry).map { entry.exactName + "\n" + $0 } } }
        for clues in Self.clues { match { entry in clues(entry).map { entry.name.key + "\n" + $0 } } }
        // A new last name, with the same first name and mailbox.
        match { entry in [entry.person.email].compactMap { $0 }.map { (entry.name.words.first ?? "") + "\n" + $0 } }
        try matchByNameAlone()
        steps = try rows.indices.map(step)
    }

    private static var clues: [(Entry) -> [String]] {
        [
            { [$0.person.texts.dropFirst().map { $0 ?? "" }.joined(separator: "\n")].filter { !$0.oneLine.isEmpty } },
            { [$0.person.email].compactMap { $0 } },
            { $0.accounts },
            { [$0.person.street?.squeezed].compactMap { $0 } },
        ]
    }

    private mutating func read(_ list: [PeopleFile.Row], in language: Language) throws {
        var firstRows: [[String?]: Int] = [:]
        var numbers: [String: Int] = [:]
        for row in list {
            let entry = try self.entry(of: row, in: language)
            let content = entry.person.texts + entry.accounts
            if let first = firstRows[content] {
                if entry.number != nil || entry.person.email != nil { continue }
                throw PeopleFile.refusal(
                    Message(
                        "Rows \(String(first)) and \(String(row.number)) are alike. Delete one, or give each a membership number."
                    ))
            }
            firstRows[content] = row.number
            if let number = entry.number, let first = numbers.updateValue(row.number, forKey: number) {
                throw PeopleFile.refusal(
                    Message("Rows \(String(first)) and \(String(row.number)) have the same membership number."))
            }
            rows.append((row, entry))
        }
    }

    /// Takes a postcode out of the town's cell, and gives it back its leading zero.
    private func withFullPostcode(_ written: ContactDetails) -> ContactDetails {
        var details = written
        if details.postalCode == nil, let match = details.town?.wholeMatch(of: /([0-9][0-9 \-]{2,7}[0-9]) (.+)/) {
            details.postalCode = String(match.1)
            details.town = String(match.2)
        }
        // A spreadsheet makes 1067 of 01067.
        if let code = details.postalCode, code.count == 4, Int(code) != nil, details.country == nil,
            ["DE", "ES", "FR", "IT"].contains(homeCountry)
        {
            details.postalCode = "0" + code
        }
        return details
    }

    /// Whether the row writes the postcode just as the register does, in its own cell or in the town's.
    private func hasSamePostcode(_ details: ContactDetails, as person: PersonRecord) -> Bool {
        guard let code = details.postalCode else { return person.postalCode == nil && details.town == person.town }
        return code == person.postalCode
    }

    private func entry(of row: PeopleFile.Row, in language: Language) throws -> Entry {
        do {
            var person = PersonRecord(id: .blank, standing: .listed, name: "", isMember: true)
            try person.take(withFullPostcode(row.details))
            // Lists say “cash” or “none” there.
            let account = row.account.flatMap { $0.utf8.contains(where: \.isDigit) ? $0 : nil }
            return Entry(person, accounts: try [account].compactMap { $0 }.map { try Input.account($0, "account") })
        } catch let problem as Problem {
            let name = row.details.name?.cut(toScalars: 60) ?? ""
            throw PeopleFile.refusal(Message("Row \(String(row.number)), \(name): \(language(problem.message))"))
        }
    }

    /// Pairs the rows and the people that are left, where a key belongs to exactly one of each.
    private mutating func match(by keys: (Entry) -> [String]) {
        var people: [String: [Int]] = [:]
        for index in register.indices where !taken.contains(index) {
            for key in keys(register[index]) { people[key, default: []].append(index) }
        }
        var open: [String: [Int]] = [:]
        for index in rows.indices where matches[index] == nil && !people.isEmpty {
            for key in keys(rows[index].entry) { open[key, default: []].append(index) }
        }
        for (key, places) in open where places.count == 1 {
            guard let found = people[key], found.count == 1, !taken.contains(found[0]),
                !haveOtherNumbers(rows[places[0]].entry, register[found[0]])
            else { continue }
            matches[places[0]] = found[0]
            taken.insert(found[0])
        }
    }

    private func haveOtherNumbers(_ one: Entry, _ other: Entry) -> Bool {
        one.number != nil && other.number != nil && one.number != other.number
    }

    /// A list that was numbered anew would otherwise give each person another's dues.
    private func requireSameNames() throws {
        for (place, index) in matches.sorted(by: <) {
            let (row, entry) = rows[place]
            let known = register[index]
            guard entry.name.words.first != known.name.words.first, entry.name.key != known.name.key,
                !entry.name.isClose(to: known.name)
            else { continue }
            throw PeopleFile.refusal(
                Message(
                    "Row \(String(row.number)) gives \(entry.person.name) the number of \(known.person.name). Correct the file or the register."
                ))
        }
    }

    /// Someone who is known only from a payment may be a stranger of the same name, and is left alone.
    private mutating func matchByNameAlone() throws {
        let left = register.indices.filter { !taken.contains($0) && register[$0].person.standing == .listed }
        let people = Dictionary(grouping: left) { register[$0].name.key }
        let open = Dictionary(grouping: rows.indices.filter { matches[$0] == nil }) { rows[$0].entry.name.key }
        for place in rows.indices where matches[place] == nil {
            let (row, entry) = rows[place]
            let possible = (people[entry.name.key] ?? []).filter { !areTwoPeople(entry, register[$0]) }
            guard let index = possible.first else { continue }
            guard possible.count == 1,
                open[entry.name.key]?.count(where: { !areTwoPeople(rows[$0].entry, register[index]) }) == 1
            else {
                throw PeopleFile.refusal(
                    Message(
                        "Row \(String(row.number)) may be one of several people called \(entry.person.name). Add their membership number, e-mail address or street."
                    ))
            }
            matches[place] = index
        }
    }

    private func areTwoPeople(_ one: Entry, _ other: Entry) -> Bool {
        func differ(_ text: String?, _ another: String?) -> Bool { text != nil && another != nil && text != another }
        return haveOtherNumbers(one, other)
            || (differ(one.person.email, other.person.email) && differ(one.person.street, other.person.street))
    }

    /// An empty cell clears nothing.
    private func step(at place: Int) throws -> Step {
        let (row, entry) = rows[place]
        guard let known = matches[place].map({ register[$0] }) else {
            return Step(row: row.number, effect: .added, person: entry.person, account: entry.accounts.first)
        }
        var person = known.person
        let keepsPostcode = hasSamePostcode(row.details, as: person)
        try person.take(keepsPostcode ? row.details : withFullPostcode(row.details))
        person.isMember = entry.person.isMember
        if entry.number == known.number { person.number = known.person.number }
        let account = entry.accounts.first { !known.accounts.contains($0) }
        let isSame =
            person.texts == known.person.texts && account == nil && person.isMember == known.person.isMember
            && person.isSupplier == known.person.isSupplier
        person.standing = .listed
        return Step(
            row: row.number, effect: isSame ? .unchanged : .updated, person: person, account: account,
            overwritten: zip(known.person.texts, person.texts).compactMap { $0 == $1 ? nil : $0 },
            former: known.person)
    }
}
