import CPostgres
import Foundation

/// A prepared statement and its values, which travel in binary form, packed into one buffer.
struct PostgresCall {
    private let name: String
    private var packed = Data([0])
    private var offsets: [Int?] = []
    private var lengths: [Int32] = []

    init(name: String, values: [SQLValue]) {
        self.name = name
        for value in values {
            let start = packed.count
            switch value {
            case .null: break
            case .integer(let number): withUnsafeBytes(of: Int64(number).bigEndian) { packed.append(contentsOf: $0) }
            case .text(let text): packed.append(contentsOf: text.utf8)
            case .blob(let data): packed.append(data)
            }
            offsets.append(value == .null ? nil : start)
            lengths.append(Int32(clamping: packed.count - start))
        }
    }

    /// Makes the calls in one round trip. Nil if the connection is no longer usable.
    static func results(of calls: [PostgresCall], on handle: OpaquePointer?) -> [PostgresResult]? {
        guard PQenterPipelineMode(handle) == 1, calls.allSatisfy({ $0.send(on: handle) }), PQpipelineSync(handle) == 1
        else { return nil }
        var results: [PostgresResult] = []
        for _ in calls {
            results.append(PostgresResult(handle: PQgetResult(handle)))
            // A null ends each call's results.
            guard PostgresResult(handle: PQgetResult(handle)).handle == nil else { return nil }
        }
        let end = PostgresResult(handle: PQgetResult(handle))
        return end.status == PGRES_PIPELINE_SYNC && PQexitPipelineMode(handle) == 1 ? results : nil
    }

    private func send(on handle: OpaquePointer?) -> Bool {
        packed.withUnsafeBytes { bytes in
            let base = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            let pointers = offsets.map { offset in offset.flatMap { base?.advanced(by: $0) } }
            let formats = [Int32](repeating: 1, count: pointers.count)
            return PQsendQueryPrepared(handle, name, Int32(pointers.count), pointers, lengths, formats, 1) == 1
        }
    }
}
