import CollettaAPI
import Foundation
import Testing

@testable import Kernel
@testable import Server

/// Walks the operation table, and reads from the screen models' sources which operations they make.
@Suite struct AppCoverageTests {
    private static let models = URL(filePath: #filePath)
        .appending(path: "../../../../../Sources/1-Public/CollettaModels").standardized
    /// Those that the client makes, each with the call by which a model asks for it.
    private static let madeByClient = ["DecideApproval": "client.decide("]

    @Test func `a screen model sends each operation of a member, unless it is marked as web-only`() throws {
        let code = try codeOfModels()
        let made = Set(code.split(separator: "(").map { lastName(in: $0) })
        let delegated = Self.madeByClient.filter { code.contains($0.value) }.keys
        let sent = made.union(delegated)

        let callable = Registry.standard.operations.filter { $0.route.access == .anyone || $0.route.access == .member }
        let operations = Set(callable.map { "\($0)" })
        let marks = WebOnly.account + WebOnly.giving + WebOnly.spending
        let marked = marks.map { "\($0.operation)" }

        let forgotten = operations.subtracting(sent).subtracting(marked).sorted()
        #expect(forgotten == [], "Give each a screen, or mark it in WebOnly.")
        let markedButSent = sent.intersection(marked).sorted()
        #expect(markedButSent == [], "A model sends these, so remove their marks.")
        let notForMembers = Set(marked).subtracting(operations).sorted()
        #expect(notForMembers == [], "A member cannot call these, so they need no mark.")
        #expect(marked.count == Set(marked).count, "An operation is marked twice.")
        for mark in marks {
            let isSentence = mark.reason.hasSuffix(".")
            #expect(isSentence, "\(mark.operation) needs a reason.")
        }
    }

    /// In the code before a parenthesis, the name of what is called.
    private func lastName(in code: Substring) -> String {
        let backwards = code.reversed().prefix { $0.isLetter || $0.isNumber }
        return String(backwards.reversed())
    }

    /// Without comments, so that a mention does not count as a use.
    private func codeOfModels() throws -> String {
        let paths = try FileManager.default.subpathsOfDirectory(atPath: Self.models.path)
        var lines: [Substring] = []
        for path in paths where path.hasSuffix(".swift") {
            lines += try String(contentsOf: Self.models.appending(path: path), encoding: .utf8).split(separator: "\n")
        }
        return lines.filter { !$0.drop(while: \.isWhitespace).hasPrefix("//") }.joined(separator: "\n")
    }
}
