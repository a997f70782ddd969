import CollettaAPI
import Foundation

/// Reads the Czech and Slovak banks' GPC, also called ABO, whose records have 128 characters.
struct GPCReader {
    /// Some banks write its number into each payment, and others a code for the kind of data.
    private let currency: Currency
    private var statements: [Statement] = []
    /// Whether the statement's account numbers are in the banks' internal order of digits.
    private var isScrambled = false
    /// The places of the statement's movements with the code 4.
    private var ambiguous: [Int] = []
    private var hasCodeThree = false
    /// Whether the last payment gave a movement, which the records after it describe.
    private var isDescribing = false

    static func recognises(_ start: String) -> Bool {
        start.prefixMatch(of: /074[0-9]{16}/) != nil
    }

    static func read(_ text: Data, currency: Currency?) throws -> [Statement] {
        var named: Currency?
        try FixedRecord.read(text.prefix(600), width: 128) { record in
            if record[1...3] == "075", named == nil { named = Int(record[119...122]).flatMap(Currency.numbered) }
        }
        var reader = GPCReader(currency: named ?? currency ?? .unnamed)
        try FixedRecord.read(text, width: 128) { try reader.take($0) }
        reader.endStatement()
        return reader.statements
    }

    private mutating func take(_ record: FixedRecord) throws {
        switch record[1...3] {
        case "074": try startStatement(record)
        case "075": try addMovement(record)
        case "076": describeMovement { $0.name = record[36...127].nonEmpty ?? $0.name }
        case "078", "079": describeMovement { $0.text = Movement.text(joining: [$0.text, record[4...128]]) }
        default: throw record.damaged
        }
    }

    private mutating func startStatement(_ record: FixedRecord) throws {
        endStatement()
        func balance(at place: Int, on day: Day) throws -> Statement.Balance {
            let isNegative = record[place + 14] == "-"
            return .init(amount: try record.amount(place...place + 13, isNegative: isNegative, in: currency), day: day)
        }
        let digits = record[4...19]
        isScrambled = !Self.isAccount(Self.account(digits)) && Self.isAccount(Self.account(Self.unscrambled(digits)))
        let lastDay = try record.day(at: 109, .dayFirst)
        try statements.append(
            Statement(
                source: .gpc, id: record[106...108], account: account(in: digits), currency: currency,
                opening: balance(at: 46, on: record.day(at: 40, .dayFirst)), closing: balance(at: 61, on: lastDay),
                coversThrough: lastDay, movements: []))
    }

    private mutating func addMovement(_ record: FixedRecord) throws {
        let code = try record.number(61...61)
        guard let last = statements.indices.last, (1...5).contains(code) else { throw record.damaged }
        let amount = try record.amount(49...60, isNegative: code == 1 || code == 5, in: currency)
        isDescribing = amount.minor != 0
        guard isDescribing else { return }
        if code == 4 { ambiguous.append(statements[last].movements.count) }
        hasCodeThree = hasCodeThree || code == 3

        let number = account(in: record[20...35]).map { "\($0)/\(record[74...77])" }
        // Slovak numbers have the same form, and are not Czech IBANs.
        let isCzech = currency != .euro
        let symbol = record[62...71].drop { $0 == "0" }
        try statements[last].add(
            Movement(
                day: (try? record.day(at: 123, .dayFirst)) ?? record.day(at: 92, .dayFirst), amount: amount,
                bankID: Movement.identifier(record[36...48]), isReversal: code > 2, name: record[98...117].nonEmpty,
                account: (isCzech ? number.flatMap(IBAN.init)?.description : nil) ?? number,
                text: symbol.isEmpty ? "" : "VS " + symbol))
    }

    private mutating func describeMovement(_ describe: (inout Movement) -> Void) {
        guard isDescribing, let last = statements.indices.last, let movement = statements[last].movements.indices.last
        else { return }
        describe(&statements[last].movements[movement])
    }

    /// Most banks undo a debit with 4 and a credit with 5, but some with 3 and 4. The balances tell which.
    private mutating func endStatement() {
        defer { (ambiguous, hasCodeThree, isDescribing) = ([], false, false) }
        guard !ambiguous.isEmpty, let last = statements.indices.last else { return }
        var other = statements[last]
        for index in ambiguous { other.movements[index].amount.minor.negate() }
        if hasCodeThree || (other.addsUp && !statements[last].addsUp) { statements[last] = other }
    }

    private func account(in digits: String) -> String? {
        Self.account(isScrambled ? Self.unscrambled(digits) : digits)
    }

    /// Six digits of prefix and ten of number, as people write them.
    private static func account(_ digits: String) -> String? {
        let prefix = digits.prefix(6).drop { $0 == "0" }
        let number = digits.dropFirst(6).drop { $0 == "0" }
        return number.isEmpty ? nil : (prefix.isEmpty ? "" : prefix + "-") + number
    }

    /// Its check digits do not depend on the bank's code.
    private static func isAccount(_ number: String?) -> Bool {
        number.flatMap { IBAN($0 + "/0100") } != nil
    }

    private static func unscrambled(_ digits: String) -> String {
        let scrambled = Array(digits)
        guard scrambled.count == 16 else { return digits }
        return String([10, 11, 12, 13, 14, 15, 4, 5, 6, 7, 8, 3, 9, 1, 2, 0].map { scrambled[$0] })
    }
}
