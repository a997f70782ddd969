/// A connection that keeps the rows of statements that are marked `remembered`.
///
/// Every change passes through here. An `INSERT` or `UPDATE` drops the rows of each statement that names its table. Any
/// other change drops all of them, and so do a rollback and a commit by another connection.
final class RememberingConnection: Connection, @unchecked Sendable {
    private let connection: any Connection
    private var effects: [SQL.Shape: Effect] = [:]
    private var results: [SQL.Shape: Results] = [:]
    /// By each word of the remembered statements, since any may be a table.
    private var readers: [String: Readers] = [:]
    private var keptRowCount = 0
    private var filled: [ObjectIdentifier: Results] = [:]

    private static let mostRows = 4000

    private enum Effect {
        case nothing
        case changes(Readers)
        case unknown
    }

    private final class Readers {
        var results: [Results] = []
    }

    init(_ connection: any Connection) {
        self.connection = connection
    }

    func run(_ sql: SQL, each: (Row) throws -> Void) throws -> Int {
        guard sql.isRemembered, case .nothing = effect(of: sql) else {
            note(sql)
            return try connection.run(sql, each: each)
        }
        let results = results(of: sql)
        let rows = try results.rows[sql.values] ?? fetch(sql, into: results)
        for values in rows { try each(Row(KeptRow(values, of: results))) }
        return rows.count
    }

    func runSoon(_ sql: SQL) throws {
        note(sql)
        try connection.runSoon(sql)
    }

    func append(_ sql: SQL) throws -> Int {
        note(sql)
        return try connection.append(sql)
    }

    func run(script: String) throws {
        forgetAll()
        try connection.run(script: script)
    }

    func beginWriting() throws {
        try connection.beginWriting()
        if try connection.othersMayHaveWritten() { forgetAll() }
    }

    func beginReading() throws {
        forgetAll()
        try connection.beginReading()
    }

    var isTouched: Bool {
        get { connection.isTouched }
        set { connection.isTouched = newValue }
    }

    var isInTransaction: Bool { connection.isInTransaction }

    func othersMayHaveWritten() throws -> Bool { try connection.othersMayHaveWritten() }
    func catchUp() throws { try connection.catchUp() }

    func commit() throws { try connection.commit() }
    func announce(_ topic: String) throws { try connection.announce(topic) }
    func script(for step: Migration.Step) -> String { connection.script(for: step) }
    func close() { connection.close() }

    func script(allowingUpdates: Bool, of log: String) -> String {
        connection.script(allowingUpdates: allowingUpdates, of: log)
    }

    private func fetch(_ sql: SQL, into results: Results) throws -> [[SQLValue]] {
        var rows: [[SQLValue]] = []
        try connection.run(sql) { row in
            let columns = 0..<row.source.columnCount
            if results.names.isEmpty { results.names = columns.map(row.source.name) }
            rows.append(try columns.map(row.source.value))
        }
        if keptRowCount > Self.mostRows { forgetAll() }
        keptRowCount += max(rows.count, 1)
        filled[ObjectIdentifier(results)] = results
        results.rows[sql.values] = rows
        return rows
    }

    private func results(of sql: SQL) -> Results {
        if let known = results[sql.shape] { return known }
        let new = Results()
        for word in Set(sql.words) { readers(of: word).results.append(new) }
        results[sql.shape] = new
        return new
    }

    private func readers(of table: String) -> Readers {
        let known = readers[table] ?? Readers()
        readers[table] = known
        return known
    }

    private func note(_ sql: SQL) {
        switch effect(of: sql) {
        case .nothing: break
        case .changes(let readers): for results in readers.results { results.forget() }
        case .unknown: forgetAll()
        }
    }

    /// A `DELETE` counts as unknown, since it may cascade. No trigger changes anything.
    private func effect(of sql: SQL) -> Effect {
        if let known = effects[sql.shape] { return known }
        let words = sql.words
        let effect: Effect =
            switch words.first {
            case "select", "savepoint", "release": .nothing
            case "insert" where words.count > 2 && words[1] == "into": .changes(readers(of: words[2]))
            case "update" where words.count > 2 && words[2] == "set": .changes(readers(of: words[1]))
            default: .unknown
            }
        effects[sql.shape] = effect
        return effect
    }

    private func forgetAll() {
        guard keptRowCount > 0 else { return }
        for kept in filled.values { kept.forget() }
        filled.removeAll(keepingCapacity: true)
        keptRowCount = 0
    }
}

/// What one statement gave, by its values.
private final class Results {
    var rows: [[SQLValue]: [[SQLValue]]] = [:]
    var names: [String] = []
    let positions = ColumnPositions()

    func forget() {
        if !rows.isEmpty { rows = [:] }
    }
}

private final class KeptRow: RowSource {
    private let values: [SQLValue]
    private let results: Results

    init(_ values: [SQLValue], of results: Results) {
        self.values = values
        self.results = results
    }

    var columnCount: Int32 { Int32(values.count) }
    var positions: ColumnPositions { results.positions }

    func name(at column: Int32) -> String { results.names[Int(column)] }
    func value(at column: Int32) -> SQLValue { values[Int(column)] }
}

extension SQL {
    /// In lower case.
    fileprivate var words: [String] {
        text { _ in "?" }.lowercased().split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
    }
}
