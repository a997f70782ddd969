import Foundation
import Testing

@testable import Networking

struct SpoolTests {
    @Test(arguments: [(0, true), (Int.max, false)])
    func `a reply goes to disk only if that leaves the reserve`(reserve: Int, isTaken: Bool) async throws {
        let spool = Spool(folder: FileManager.default.temporaryDirectory, reserveBytes: reserve)
        defer { spool.close() }

        let file = await spool.file(holding: Data(count: 1000))

        #expect(try file?.seekToEnd() == (isTaken ? 1000 : nil))
    }
}
