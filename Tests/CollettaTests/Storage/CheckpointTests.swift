import CSQLite
import Foundation
import Testing

@testable import Storage

@Suite final class CheckpointTests {
    private let folder = FileManager.default.temporaryDirectory.appending(path: "colletta-\(UUID())")
    private var path: String { folder.appending(path: "test.db").path }

    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
    }

    deinit {
        try? FileManager.default.removeItem(at: folder)
    }

    @Test func theLogStartsOverUnderSteadyWritesAndReads() async throws {
        let schema = [Migration("notes", [.log("notes", "content BLOB NOT NULL")])]
        let (count, content) = (600, Data(repeating: 7, count: 250_000))

        let database = try Database(.sqlite(path: path), migrations: schema, readers: 1)
        var longestLog = 0
        for written in 1...count {
            _ = try await database.write { try $0.append("INSERT INTO notes (content) VALUES (\(content))") }
            #expect(try await database.read { try $0.number("SELECT MAX(id) FROM notes") } == written)
            let size = try FileManager.default.attributesOfItem(atPath: path + "-wal")[.size] as? Int
            longestLog = max(longestLog, try #require(size))
        }
        database.close()

        #expect(longestLog < count * content.count * 2 / 3)
        #expect(!FileManager.default.fileExists(atPath: path + "-wal"))
        let reopened = try Database(.sqlite(path: path), migrations: schema, readers: 1)
        defer { reopened.close() }
        #expect(
            try await reopened.read { try $0.number("SELECT COUNT(*) FROM notes WHERE content = \(content)") } == count)
    }

    @Test func aCommitJustAsACheckpointBeginsIsKept() throws {
        let writer = try SQLiteConnection(path: path, isWriter: true)
        try writer.run(script: "CREATE TABLE notes (content BLOB); CREATE TABLE payments (minor INTEGER)")
        let copier = try LogCopier(path: path)
        try writer.run(script: "INSERT INTO notes VALUES (zeroblob(100000))")
        copier.copy(on: writer)

        // SQLite calls this after a checkpoint has read how long the log is, and before it copies.
        var file: UnsafeMutablePointer<sqlite3_file>?
        sqlite3_file_control(copier.connection.handle, "main", SQLITE_FCNTL_FILE_POINTER, &file)
        let ownMethods = try #require(file?.pointee.pMethods)
        var methods = ownMethods.pointee
        methods.xUnfetch = { _, _, _ in
            sqlite3_exec(racingWriter?.handle, "INSERT INTO notes VALUES (NULL)", nil, nil, nil)
        }
        withUnsafePointer(to: methods) {
            (racingWriter, file!.pointee.pMethods) = (writer, $0)
            copier.copy(on: copier.connection)
            (racingWriter, file!.pointee.pMethods) = (nil, ownMethods)
        }
        try writer.run(script: "INSERT INTO payments VALUES (500); INSERT INTO notes VALUES (zeroblob(200000))")
        copier.close()
        writer.close()

        let reopened = try SQLiteConnection(path: path, isWriter: true)
        defer { reopened.close() }
        #expect(try Reading(reopened).number("SELECT COUNT(*) FROM payments WHERE minor = 500") == 1)
        #expect(try Reading(reopened).number("SELECT COUNT(*) FROM notes") == 3)
    }
}

/// A C function can capture nothing.
nonisolated(unsafe) private var racingWriter: SQLiteConnection?
