import Foundation
import Schema
import Storage
import Testing

/// What the compiler cannot keep apart, read from the sources.
@Suite struct WallTests {
    private static let sources = URL(filePath: #filePath).appending(path: "../../../../Sources").standardized

    /// Each target's Swift as one text. The migrations are left out, since they write every table.
    private func targets() throws -> [String: String] {
        var texts: [String: String] = [:]
        for path in try FileManager.default.subpathsOfDirectory(atPath: Self.sources.path)
        where path.hasSuffix(".swift") {
            let target = String(path.split(separator: "/")[1])
            texts[target, default: ""] += try String(contentsOf: Self.sources.appending(path: path), encoding: .utf8)
        }
        texts["Schema"] = nil
        return texts
    }

    @Test func `each table has one writing module`() throws {
        let writing = try NSRegularExpression(
            pattern: #"(?:INSERT INTO|UPDATE|DELETE FROM|Table<Self>\(|Sweep\(expiring:)\s*"?([a-z_]+)\b"#)
        var writers: [String: Set<String>] = [:]
        for (target, source) in try targets() {
            let text = NSString(string: source)
            for match in writing.matches(in: source, range: NSRange(location: 0, length: text.length)) {
                writers[text.substring(with: match.range(at: 1)), default: []].insert(target)
            }
        }
        for table in migrations.tables.map(\.name) {
            #expect(writers[table]?.count == 1, "\(table) is written by \(writers[table] ?? [])")
        }
    }

    @Test func `giving and the ledger name no provider`() throws {
        let targets = try targets()
        for name in ["Giving", "Ledger"] {
            let text = try #require(targets[name]).lowercased()
            let named = ["stripe", "bitcoin"].filter(text.contains)
            #expect(named == [], "\(name)")
        }
    }

}
