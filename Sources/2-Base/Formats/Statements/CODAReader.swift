import CollettaAPI
import Foundation

/// Reads the Belgian banks' CODA, version 2, whose records have 128 characters.
struct CODAReader {
    /// A movement of the account, or one of the details that it is the total of.
    private struct Item {
        var movement: Movement
        var sequence: Int
        var isDetail: Bool
        /// The first digit of its transaction's code: 1 and 2 are totals, and a detail with 7 has details with 9.
        var kind: String
        var hasStructuredText: Bool

        /// A structured text starts with three digits for its layout.
        var described: Movement {
            var described = movement
            let text = movement.text.dropFirst(hasStructuredText ? 3 : 0)
            switch hasStructuredText ? movement.text.prefix(3) : "" {
            // Belgians know these twelve digits between plus signs.
            case "101", "102":
                described.text = "+++\(text.prefix(3))/\(text.dropFirst(3).prefix(4))/\(text.dropFirst(7).prefix(5))+++"
            // A direct debit has its message after its mandate.
            case "127": described.text = String(text.dropFirst(79).prefix(62)).oneLine
            default: described.text = String(text).oneLine
            }
            return described
        }
    }

    private var statements: [Statement] = []
    private var open: Statement?
    /// The last movement, and its details so far.
    private var items: [Item] = []

    static func recognises(_ start: String) -> Bool {
        start.prefixMatch(of: /00000[0-9]{9}05[ D]\x20/.matchingSemantics(.unicodeScalar)) != nil
    }

    static func read(_ text: Data) throws -> [Statement] {
        var reader = CODAReader()
        try FixedRecord.read(text, width: 128) { try reader.take($0) }
        guard reader.open == nil, !reader.statements.isEmpty else { throw Statement.cutShort }
        return reader.statements
    }

    private mutating func take(_ record: FixedRecord) throws {
        switch (record[1], record[2]) {
        case ("1", _): try startStatement(record)
        case ("2", "1"): try startItem(record)
        case ("2", "2"):
            try describeItem(by: record, text: 11...63) {
                $0.endToEndID = Movement.identifier(record[64...98])
                $0.isReversal = ["1", "2", "3", "4", "5"].contains(record[113])
            }
        case ("2", "3"):
            try describeItem(by: record, text: 83...125) {
                $0.account = record[11...44].split(separator: " ").first.map(String.init)
                $0.name = record[48...82].nonEmpty
            }
        case ("8", _): try closeBalance(record)
        case ("9", _): try endStatement(record)
        case ("0", _), ("3", _), ("4", _): break
        default: throw record.damaged
        }
    }

    private mutating func startStatement(_ record: FixedRecord) throws {
        // A Belgian account number has 12 digits, and any other kind 34 places.
        let (account, code) =
            switch record[2] {
            case "0", "": (record[6...17], record[19...21])
            case "2": (record[6...36], record[40...42])
            default: (record[6...39], record[40...42])
            }
        guard open == nil, let currency = Currency(code) else { throw record.damaged }
        let amount = try Self.amount(record, signAt: 43, in: currency)
        // The first statement of an account has no earlier day.
        let opening =
            try record[59...64] == "000000"
            ? nil : Statement.Balance(amount: amount, day: record.day(at: 59, .dayFirst))
        open = Statement(
            source: .coda, id: record[126...128], account: account, currency: currency, opening: opening, movements: [])
    }

    private mutating func startItem(_ record: FixedRecord) throws {
        guard let currency = open?.currency else { throw record.damaged }
        let sequence = try record.number(3...6)
        let isDetail = try record.number(7...10) > 0 && items.first?.sequence == sequence
        if !isDetail { try endMovement() }
        let movement = try Movement(
            day: record.day(at: 116, .dayFirst), amount: Self.amount(record, signAt: 32, in: currency),
            entryID: Movement.identifier(record[11...31]), isUnsplitBatch: ["1", "2"].contains(record[54]),
            text: record.padded(63...115))
        items.append(
            Item(
                movement: movement, sequence: sequence, isDetail: isDetail, kind: record[54],
                hasStructuredText: record[62] == "1"))
        guard items.count <= Statement.maximumMovements else { throw Statement.tooLong }
    }

    private mutating func describeItem(
        by record: FixedRecord, text places: ClosedRange<Int>, _ describe: (inout Movement) -> Void
    ) throws {
        guard let last = items.indices.last else { throw record.damaged }
        describe(&items[last].movement)
        items[last].movement.text = (items[last].movement.text + record.padded(places)).cut(toScalars: 200)
    }

    /// A total gives way to its details if they add up to it.
    private mutating func endMovement() throws {
        defer { items = [] }
        guard var whole = items.first?.described else { return }
        let details = items.filter(\.isDetail)
        let finest = details.indices.filter { details[$0].kind != "7" || details.dropFirst($0 + 1).first?.kind != "9" }
        let parts = finest.map { details[$0].described }
        let isSplit = whole.isUnsplitBatch && parts.reduce(0) { $0 + $1.amount.minor } == whole.amount.minor
        whole.bankID = whole.entryID
        for var movement in isSplit ? parts : [whole] where movement.amount.minor != 0 {
            if isSplit {
                movement.day = whole.day
                movement.entryID = whole.entryID
                movement.batchTotal = parts.count > 1 ? whole.amount.minor : nil
                movement.isUnsplitBatch = false
            }
            try open?.add(movement)
        }
    }

    private mutating func closeBalance(_ record: FixedRecord) throws {
        try endMovement()
        guard let currency = open?.currency else { throw record.damaged }
        let day = try record.day(at: 58, .dayFirst)
        open?.closing = .init(amount: try Self.amount(record, signAt: 42, in: currency), day: day)
        open?.coversThrough = day
    }

    /// Only a statement without movements may lack its closing balance.
    private mutating func endStatement(_ record: FixedRecord) throws {
        guard let statement = open, statement.closing != nil || items.isEmpty else { throw record.damaged }
        statements.append(statement)
        open = nil
    }

    private static func amount(_ record: FixedRecord, signAt place: Int, in currency: Currency) throws -> Money {
        guard ["0", "1"].contains(record[place]) else { throw record.damaged }
        return try record.amount(place + 1...place + 15, decimals: 3, isNegative: record[place] == "1", in: currency)
    }
}
