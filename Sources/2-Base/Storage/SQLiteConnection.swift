import CSQLite
import Foundation

final class SQLiteConnection: Connection, @unchecked Sendable {
    var isTouched = false
    private(set) var handle: OpaquePointer?
    private var statements: [SQL.Shape: SQLiteStatement] = [:]
    private var checkpointer: Checkpointer?
    private var dataVersion: Int?

    /// The statistics would put one lock around every allocation.
    private static let configured: Int32 = colletta_sqlite_disable_memory_statistics()

    init(path: String, isWriter: Bool) throws {
        _ = Self.configured
        let flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (isWriter ? SQLITE_OPEN_CREATE : 0)
        try check(sqlite3_open_v2(path, &handle, flags, nil))
        Self.waitForLocks(on: handle)
        let writer = """
            PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = FAST; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8192;
            PRAGMA journal_size_limit = 67108864;
            """
        try run(script: isWriter ? writer : "PRAGMA query_only = ON; PRAGMA cache_size = -4096;")
    }

    func run(_ sql: SQL, each: (Row) throws -> Void) throws -> Int {
        let statement = try prepared(sql)
        if !statement.isReadOnly { isTouched = true }
        defer { statement.reset() }
        for (index, value) in sql.values.enumerated() {
            try check(statement.bind(value, at: Int32(index + 1)))
        }
        while true {
            let status = sqlite3_step(statement.handle)
            if status == SQLITE_DONE { return Int(sqlite3_changes(handle)) }
            guard status == SQLITE_ROW else { throw failure(status) }
            try each(Row(statement))
        }
    }

    func run(script: String) throws {
        try check(sqlite3_exec(handle, script, nil, nil, nil))
    }

    func append(_ sql: SQL) throws -> Int {
        try run(sql)
        return Int(sqlite3_last_insert_rowid(handle))
    }

    var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }

    func runSoon(_ sql: SQL) throws {
        try run(sql)
    }

    func catchUp() {}

    func beginReading() throws {
        try run("BEGIN")
    }

    func beginWriting() throws {
        try run("BEGIN IMMEDIATE")
    }

    func othersMayHaveWritten() throws -> Bool {
        let before = dataVersion.take()
        _ = try run("PRAGMA data_version") { dataVersion = try $0.only() }
        return dataVersion != before
    }

    func commit() throws {
        try run("COMMIT")
    }

    /// One server has an SQLite database to itself.
    func announce(_ topic: String) {}

    func script(for step: Migration.Step) -> String {
        switch step {
        case .table(let name, let columns):
            "CREATE TABLE \(name) (\(columns)) STRICT"
        case .keyedTable(let name, let columns):
            "CREATE TABLE \(name) (\(columns)) STRICT, WITHOUT ROWID"
        case .log(let name, let columns):
            "CREATE TABLE \(name) (id INTEGER PRIMARY KEY, \(columns)) STRICT;"
                + Self.trigger(refusing: "UPDATE", on: name) + Self.trigger(refusing: "DELETE", on: name)
        case .sql(let text):
            text
        case .filling:
            ""
        }
    }

    func script(allowingUpdates: Bool, of log: String) -> String {
        allowingUpdates ? "DROP TRIGGER \(log)_refuses_update" : Self.trigger(refusing: "UPDATE", on: log)
    }

    private static func trigger(refusing verb: String, on log: String) -> String {
        """
        CREATE TRIGGER \(log)_refuses_\(verb.lowercased()) BEFORE \(verb) ON \(log)
        BEGIN SELECT RAISE(ABORT, '\(log) is append-only'); END;
        """
    }

    /// Looks each millisecond, for half a minute. SQLite's own wait grows to 100 ms, and then misses the short pauses
    /// that another process leaves between its transactions.
    private static func waitForLocks(on handle: OpaquePointer?) {
        sqlite3_busy_handler(
            handle,
            { _, tries in
                sqlite3_sleep(1)
                return tries < 28_000 ? 1 : 0
            }, nil)
    }

    /// The syncer that it returns takes over waiting for the disk from a server's commits.
    func startLogThreads(isServer: Bool) throws -> LogSyncer {
        // SQLite's name for the file has its links resolved, and the log lies beside that.
        let path = String(cString: sqlite3_db_filename(handle, "main"))
        try startCheckpointer(path: path)
        let syncer = try LogSyncer(databasePath: path, isServer: isServer)
        if syncer.runsAhead { try run(script: "PRAGMA synchronous = NORMAL") }
        return syncer
    }

    func startCheckpointer(path: String) throws {
        checkpointer = try Checkpointer(path: path)
        sqlite3_wal_hook(
            handle,
            { this, _, _, pages in
                guard let this else { return SQLITE_OK }
                let writer = Unmanaged<SQLiteConnection>.fromOpaque(this).takeUnretainedValue()
                writer.checkpointer?.follow(writer, logPages: Int(pages))
                return SQLITE_OK
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    /// Copies as much of the log as no reader still needs. Returns how many of its pages are copied.
    ///
    /// A failure loses nothing, since the log stays. While others may write, go through `LogCopier`.
    @discardableResult
    func checkpoint() -> Int {
        var copied: Int32 = 0
        sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_PASSIVE, nil, &copied)
        return Int(copied)
    }

    /// Only saves time: SQLite syncs the file itself before the log starts over.
    func syncDatabaseFile() {
        colletta_sqlite_sync_database_file(handle)
    }

    func close() {
        checkpointer?.close()
        checkpointer = nil
        for statement in statements.values { sqlite3_finalize(statement.handle) }
        statements = [:]
        sqlite3_close(handle)
        handle = nil
    }

    private func prepared(_ sql: SQL) throws -> SQLiteStatement {
        if let statement = statements[sql.shape] {
            guard sqlite3_stmt_busy(statement.handle) == 0 else {
                throw StorageError("A statement was run again while its rows were being read.")
            }
            return statement
        }
        var compiled: OpaquePointer?
        try check(
            sqlite3_prepare_v3(handle, sql.text { _ in "?" }, -1, UInt32(SQLITE_PREPARE_PERSISTENT), &compiled, nil))
        let statement = SQLiteStatement(handle: compiled)
        statements[sql.shape] = statement
        return statement
    }

    private func check(_ status: Int32) throws {
        guard status == SQLITE_OK else { throw failure(status) }
    }

    private func failure(_ status: Int32) -> StorageError {
        isTouched = true
        return StorageError(
            "SQLite: " + String(cString: sqlite3_errmsg(handle)),
            isTransient: [SQLITE_BUSY, SQLITE_FULL, SQLITE_IOERR].contains(status))
    }
}
