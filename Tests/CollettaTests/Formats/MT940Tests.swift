import Formats
import Foundation
import Testing

struct MT940Tests {
    @Test func `a payment takes a hundred lines of details, however many fields hold them`() throws {
        let file = ":20:1\n:60F:C250313EUR1,\n:61:250314C1,NTRF\n" + (1...200).map { ":86:\($0)\n" }.joined()
        let texts = try StatementFile(reading: Data(file.utf8)).statements.flatMap(\.movements).map(\.text)
        #expect(texts == [(1...100).map(String.init).joined(separator: " ")])
    }
}
