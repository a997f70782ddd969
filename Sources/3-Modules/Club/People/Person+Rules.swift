import CollettaAPI
import Formats
import Kernel

extension PersonRecord {
    /// Checks and takes what is given. What is empty is cleared.
    mutating func take(_ details: ContactDetails) throws {
        func take(_ text: String?, _ field: String, atMost limit: Int, into stored: inout String?) throws {
            if let text { stored = try Input.optionalLine(text, "details." + field, atMost: limit) }
        }
        name = try Input.line(details.name ?? name, "details.name", atMost: 140)
        if let address = details.email {
            email = try address.oneLine.nonEmpty.map { try Input.email($0, "details.email") }
        }
        try take(details.number, "number", atMost: 30, into: &number)
        try take(details.street, "street", atMost: 140, into: &street)
        try take(details.postalCode, "postalCode", atMost: 16, into: &postalCode)
        try take(details.town, "town", atMost: 70, into: &town)
        try take(details.country, "country", atMost: 70, into: &country)
        try take(details.rate, "rate", atMost: 60, into: &rate)
        try take(details.family, "family", atMost: 70, into: &family)
        try take(details.note, "note", atMost: 500, into: &note)
        isMember = details.isMember ?? isMember
        isSupplier = details.isSupplier ?? isSupplier
    }

    /// Its texts, in the order of an export.
    var texts: [String?] { [name, number, email, street, postalCode, town, country, rate, family, note] }

    /// Takes what it lacks from another entry of the same person.
    mutating func complete(from other: PersonRecord) {
        number = number ?? other.number
        // Nobody has checked the address that a guest left, and it would get this person's receipts.
        if other.standing == .listed || standing == .seen { email = email ?? other.email }
        if addressLines.isEmpty {
            street = other.street
            postalCode = other.postalCode
            town = other.town
            country = other.country
        }
        rate = rate ?? other.rate
        family = family ?? other.family
        note = note ?? other.note
        member = member ?? other.member
        isMember = isMember || other.isMember
        isGiver = isGiver || other.isGiver
        isSupplier = isSupplier || other.isSupplier
        if other.standing == .listed { standing = .listed }
    }
}

extension Input {
    /// An IBAN, or a domestic number as the bank's statements spell it.
    static func account(_ text: String, _ field: String) throws -> String {
        let key = try line(text, field, atMost: 80).asAccountKey
        guard key.count >= 4, key.utf8.allSatisfy(\.isDigit) else { return try iban(text, field).description }
        return key
    }
}
