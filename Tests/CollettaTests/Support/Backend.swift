import Foundation
import Schema
import Testing

@testable import Storage

enum Backend: CaseIterable {
    case sqlite, postgres

    private static let postgresURL = ProcessInfo.processInfo.environment["COLLETTA_TEST_POSTGRES"]

    /// `make test` starts a PostgreSQL. A bare `swift test` has only SQLite, and `postgresIsUnderTest` says so.
    static let all: [Backend] = postgresURL == nil ? [.sqlite] : allCases

    /// A new, empty database.
    func location(in folder: URL) throws -> Database.Location {
        switch self {
        case .sqlite: return .sqlite(path: folder.appending(path: "test.db").path)
        case .postgres: return try Self.createPostgresDatabase(Self.newDatabaseName())
        }
    }

    static func newDatabaseName() -> String {
        "test_" + UUID().uuidString.lowercased().filter { $0 != "-" }
    }

    static func createPostgresDatabase(_ name: String, options: String = "") throws -> Database.Location {
        let url = try #require(Self.postgresURL)
        let connection = try PostgresConnection(url: url)
        defer { connection.close() }
        try connection.run(script: "CREATE DATABASE \(name) \(options)")
        return .postgres(
            url: url.split(separator: "/", omittingEmptySubsequences: false).dropLast().joined(separator: "/") + "/"
                + name)
    }

    func withDatabase(_ body: (Database) async throws -> Void) async throws {
        try await withFolder { folder in
            let database = try Database(migratedLocation(in: folder), migrations: migrations, readers: 2)
            defer { database.close() }
            try await body(database)
        }
    }
}

func withFolder(_ body: (URL) async throws -> Void) async throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: "colletta-test-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try await body(folder)
}

@Test(.enabled(if: Backend.all.count > 1, "No PostgreSQL: use make test"))
func postgresIsUnderTest() {
    #expect(Backend.all.contains(.postgres))
}

/// SplitMix64, so that a failing seed fails again.
struct SeededGenerator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ (first >> 27)) &* 0x94D0_49BB_1331_11EB
        return second ^ (second >> 31)
    }

    mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }
    mutating func pick<Value>(_ values: [Value]) -> Value { values[number(0...values.count - 1)] }
    mutating func oneIn(_ count: Int) -> Bool { number(1...count) == 1 }
}
