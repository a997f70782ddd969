import Foundation

/// Writes one JSON object a line. Callers pass no tokens, passwords, query strings or users' text.
package struct Log: Sendable {
    package enum Level: String, CaseIterable, Sendable {
        case debug, info, warning, error
    }

    private let levels: Set<Level>
    private let write: @Sendable (Data) -> Void

    package init(
        from level: Level,
        write: @escaping @Sendable (Data) -> Void = { try? FileHandle.standardError.write(contentsOf: $0) }
    ) {
        levels = Set(Level.allCases.drop { $0 != level })
        self.write = write
    }

    package func callAsFunction(_ level: Level, _ event: String, _ fields: @autoclosure () -> [String: String] = [:]) {
        guard levels.contains(level) else { return }
        let time = Date().formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true))
        let record = fields().merging(["time": time, "level": level.rawValue, "event": event]) { $1 }
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        if let line = try? encoder.encode(record) { write(line + [UInt8(ascii: "\n")]) }
    }
}
