import CSQLite
import Foundation

/// A prepared statement, and the row that it stands on.
final class SQLiteStatement: RowSource {
    let handle: OpaquePointer?
    let isReadOnly: Bool
    let positions = ColumnPositions()

    /// Holds short texts while they are bound. SQLite would allocate a copy of each.
    private let texts: UnsafeMutableBufferPointer<UInt8>
    @exclusivity(unchecked) private var textBytes = 0

    private static let bytesPerParameter = 40

    init(handle: OpaquePointer?) {
        self.handle = handle
        isReadOnly = sqlite3_stmt_readonly(handle) != 0
        texts = .allocate(capacity: Self.bytesPerParameter * Int(sqlite3_bind_parameter_count(handle)))
    }

    deinit {
        texts.deallocate()
    }

    func bind(_ value: SQLValue, at index: Int32) -> Int32 {
        switch value {
        case .null:
            sqlite3_bind_null(handle, index)
        case .integer(let number):
            sqlite3_bind_int64(handle, index, Int64(number))
        case .text(var text):
            text.withUTF8 { bind(text: $0, at: index) }
        case .blob(let data) where data.isEmpty:
            sqlite3_bind_zeroblob(handle, index, 0)
        case .blob(let data):
            data.withUnsafeBytes {
                sqlite3_bind_blob64(handle, index, $0.baseAddress, UInt64($0.count), colletta_sqlite_transient())
            }
        }
    }

    /// Makes it ready for the next run.
    func reset() {
        sqlite3_reset(handle)
        sqlite3_clear_bindings(handle)
        textBytes = 0
    }

    var columnCount: Int32 { sqlite3_column_count(handle) }

    func name(at column: Int32) -> String { sqlite3_column_name(handle, column).map { String(cString: $0) } ?? "" }

    func value(at column: Int32) throws -> SQLValue {
        let value = sqlite3_column_value(handle, column)
        switch sqlite3_value_type(value) {
        case SQLITE_INTEGER:
            return .integer(Int(sqlite3_value_int64(value)))
        case SQLITE_TEXT:
            let start = sqlite3_value_text(value)
            let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_value_bytes(value)))
            return .text(String(decoding: bytes, as: UTF8.self))
        case SQLITE_BLOB:
            let start = sqlite3_value_blob(value)
            return .blob(start.map { Data(bytes: $0, count: Int(sqlite3_value_bytes(value))) } ?? Data())
        case SQLITE_NULL:
            return .null
        default:
            throw StorageError("Column \(column + 1) holds a floating-point number.")
        }
    }

    private func bind(text: UnsafeBufferPointer<UInt8>, at index: Int32) -> Int32 {
        // A null pointer would bind NULL.
        guard !text.isEmpty else { return sqlite3_bind_text(handle, index, "", 0, colletta_sqlite_transient()) }
        let length = Int32(clamping: text.count)
        guard text.count <= texts.count - textBytes else {
            return sqlite3_bind_text(
                handle, index, UnsafeRawPointer(text.baseAddress), length, colletta_sqlite_transient())
        }
        let place = UnsafeMutableBufferPointer(rebasing: texts[textBytes...])
        textBytes += place.initialize(fromContentsOf: text)
        return sqlite3_bind_text(handle, index, UnsafeRawPointer(place.baseAddress), length, nil)
    }
}
