import CollettaAPI
import Foundation
import Office
import Runtime
import Testing

@testable import Kernel
@testable import Server

@Suite struct BackupFolderTests {
    @Test func `a backup leaves the database its room, and leaves nothing behind when there is none`() async throws {
        try await withFolder { folder in
            let data = DataFolder(at: folder)
            try data.keep(key: DataFolder.newKey())
            let environment = try data.environment(publicURL: "", log: Log(from: .warning))
            let dispatcher = try await data.open(environment, sandbox: true, readers: 1)
            defer { dispatcher.close() }
            try await dispatcher.prepareToServe()
            var backups = BackupFolder(data: data, folder: data.backupFolder, tag: "5f3a9c1e")

            backups.freeBytes = { _ in 300 << 20 }
            let made = try backups.make(at: World.start).name
            backups.freeBytes = { _ in 256 << 20 }
            let full = backups
            let refusal = #expect(throws: CommandFailure.self) { try full.make(at: World.start.adding(days: 1)) }
            #expect(throws: CommandFailure.self) { try full.prepareDownload(of: made, key: "any") }

            #expect(refusal?.description.hasPrefix("The disk has 256 MB free.") == true)
            let names = try FileManager.default.contentsOfDirectory(atPath: data.backupFolder.path)
            #expect(names.sorted() == [".lock", made.description])
        }
    }

    @Test func `a backup that is served where it lies is never pruned`() async throws {
        try await withFolder { folder in
            let served = BackupName(tag: "5f3a9c1e", time: World.start, isSound: true)
            let data = DataFolder(at: folder.appending(path: served.description))
            try data.keep(key: DataFolder.newKey())
            let environment = try data.environment(publicURL: "", log: Log(from: .warning))
            let dispatcher = try await data.open(environment, sandbox: true, readers: 1)
            defer { dispatcher.close() }
            try await dispatcher.prepareToServe()
            var backups = BackupFolder(data: data, folder: folder, tag: served.tag)
            backups.freeBytes = { _ in 300 << 20 }

            for hour in 1...3 { _ = try backups.make(at: World.start.adding(seconds: hour * 3600)) }

            let listed: [BackupName] = try backups.stored().map(\.name)
            #expect(FileManager.default.fileExists(atPath: data.sqlitePath))
            #expect(listed.count == 3)
            #expect(!listed.contains(served))
        }
    }
}
