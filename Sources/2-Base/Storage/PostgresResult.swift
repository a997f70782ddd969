import CPostgres
import Foundation

enum PostgresType {
    static let boolean: Oid = 16
    static let bytes: Oid = 17
    static let bigint: Oid = 20
    static let integer: Oid = 23
    static let text: Oid = 25
}

final class PostgresResult: RowSource {
    let handle: OpaquePointer?
    let positions = ColumnPositions()
    var row: Int32 = 0

    init(handle: OpaquePointer?) {
        self.handle = handle
    }

    deinit {
        PQclear(handle)
    }

    var status: ExecStatusType { PQresultStatus(handle) }
    var tag: String { String(cString: PQcmdStatus(handle)) }
    var changedCount: Int { Int(String(cString: PQcmdTuples(handle))) ?? 0 }
    var columnCount: Int32 { PQnfields(handle) }

    func errorField(_ code: Unicode.Scalar) -> String? {
        PQresultErrorField(handle, Int32(code.value)).map { String(cString: $0) }
    }

    func name(at column: Int32) -> String { PQfname(handle, column).map { String(cString: $0) } ?? "" }

    func value(at column: Int32) throws -> SQLValue {
        guard PQgetisnull(handle, row, column) == 0 else { return .null }
        let bytes = UnsafeRawBufferPointer(
            start: PQgetvalue(handle, row, column), count: Int(PQgetlength(handle, row, column)))
        switch PQftype(handle, column) {
        case PostgresType.bigint: return .integer(Int(bytes.loadUnaligned(as: Int64.self).bigEndian))
        case PostgresType.integer: return .integer(Int(bytes.loadUnaligned(as: Int32.self).bigEndian))
        case PostgresType.boolean: return .integer(Int(bytes[0]))
        case PostgresType.text: return .text(String(decoding: bytes, as: UTF8.self))
        case PostgresType.bytes: return .blob(Data(bytes))
        case let other: throw StorageError("Column \(column + 1) has type \(other). Cast a SUM to BIGINT.")
        }
    }
}
