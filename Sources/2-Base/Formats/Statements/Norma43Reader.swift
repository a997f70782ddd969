import CollettaAPI
import Foundation

/// Reads the Spanish banks' Norma 43 (Cuaderno 43), whose records have 80 characters.
struct Norma43Reader {
    private var statements: [Statement] = []
    private var open: Statement?
    /// The texts of the last movement. The bank's references stand in for them where there are none.
    private var texts: [FixedRecord] = []
    private var isTransfer = false

    static func recognises(_ start: String) -> Bool {
        start.prefixMatch(of: /(00[^\r\n]{0,78}\r?\n?)?11[0-9]{30}[12][0-9]{17}/.matchingSemantics(.unicodeScalar))
            != nil
    }

    static func read(_ text: Data) throws -> [Statement] {
        var reader = Norma43Reader()
        try FixedRecord.read(text, width: 80) { try reader.take($0) }
        guard reader.open == nil else { throw Statement.cutShort }
        return reader.statements
    }

    private mutating func take(_ record: FixedRecord) throws {
        switch record[1...2] {
        case "11": try startStatement(record)
        case "22": try addMovement(record)
        case "23": texts += texts.count < 5 ? [record] : []
        case "33": try endStatement(record)
        case "00", "24", "88": break
        default: throw record.damaged
        }
    }

    private mutating func startStatement(_ record: FixedRecord) throws {
        guard open == nil, let currency = try Currency.numbered(record.number(48...50)) else {
            throw record.damaged
        }
        let firstDay = try record.day(at: 21, .yearFirst)
        let opening = try record.amount(34...47, isNegative: Self.isDebit(record, at: 33), in: currency)
        open = Statement(
            source: .norma43, account: [record[3...6], record[7...10], record[11...20]].joined(separator: " "),
            currency: currency, opening: .init(amount: opening, day: firstDay), coversFrom: firstDay,
            coversThrough: try record.day(at: 27, .yearFirst), movements: [])
    }

    private mutating func addMovement(_ record: FixedRecord) throws {
        describeLastMovement()
        guard let currency = open?.currency else { throw record.damaged }
        let amount = try record.amount(29...42, isNegative: Self.isDebit(record, at: 28), in: currency)
        let references = [record[53...64], record[65...80]].compactMap(Movement.identifier)
        isTransfer = record[23...24] == "04"
        let day = try record.day(at: 11, .yearFirst)
        try open?.add(Movement(day: day, amount: amount, text: Movement.text(joining: references)))
    }

    private mutating func endStatement(_ record: FixedRecord) throws {
        describeLastMovement()
        guard var statement = open, let currency = statement.currency, let lastDay = statement.coversThrough else {
            throw record.damaged
        }
        let closing = try record.amount(60...73, isNegative: Self.isDebit(record, at: 59), in: currency)
        statement.closing = .init(amount: closing, day: lastDay)
        statement.movements.removeAll { $0.amount.minor == 0 }
        statements.append(statement)
        open = nil
    }

    /// A text runs on from one field to the next, even in the middle of a word.
    private mutating func describeLastMovement() {
        defer { texts = [] }
        guard !texts.isEmpty, var movement = open?.movements.popLast() else { return }
        var running = texts.map { $0.padded(5...80) }.joined()
        // A SEPA transfer has five records with fixed places, of which the third starts with two codes or none.
        if isTransfer, texts.count == 5, texts[2].padded(5...12).wholeMatch(of: /([A-Z]{4}| {4}){2}/) != nil {
            movement.name = texts[0][5...70].nonEmpty
            movement.endToEndID = Movement.identifier(texts[1][5...39])
            running = texts[2].padded(13...80) + texts[3].padded(5...76)
        }
        movement.text = Movement.text(joining: [running, movement.text])
        open?.movements.append(movement)
    }

    private static func isDebit(_ record: FixedRecord, at place: Int) throws -> Bool {
        guard ["1", "2"].contains(record[place]) else { throw record.damaged }
        return record[place] == "1"
    }
}
