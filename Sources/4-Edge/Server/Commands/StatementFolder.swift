import Banking
import CollettaAPI
import Foundation
import Kernel
import Runtime

/// Books the statements that are put into a folder, and then moves each into `done` or `refused` inside it.
struct StatementFolder {
    let folder: URL
    let dispatcher: Dispatcher
    let log: Log

    /// What a file looked like at the last look. It is taken once that stays the same, since it may still be growing.
    private struct Sight: Equatable {
        var bytes: Int
        var changedAt: Date?
    }

    private static let pause = Duration.seconds(2)
    /// What browsers and sync tools call a file until it is whole.
    private static let unfinishedEndings: Set = ["part", "partial", "crdownload", "download", "tmp", "filepart"]

    func create() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    }

    /// Until the task is cancelled.
    func watch() async {
        var last: [String: Sight] = [:]
        // So that a file which cannot be moved is not booked and told of again and again.
        var taken: [String: Sight] = [:]
        while (try? await Task.sleep(for: Self.pause)) != nil {
            let present = look()
            taken = taken.filter { present[$0.key] == $0.value }
            // Banks name their files by date, and the oldest must come first.
            for (name, sight) in present.sorted(by: { $0.key < $1.key }) where last[name] == sight && taken[name] == nil
            {
                do {
                    guard try await dispatcher.isSetUp() else { break }
                    let file = folder.appending(path: name)
                    let content = sight.bytes <= UploadStatement.maximumFileBytes ? try Data(contentsOf: file) : nil
                    let refusal = try await dispatcher.receiveStatement(content, named: name)
                    taken[name] = sight
                    try move(file, into: refusal == nil ? "done" : "refused")
                } catch {
                    guard !Task.isCancelled else { return }
                    log(.warning, "a file of the statement folder was left there", ["file": name, "error": "\(error)"])
                    if error is CocoaError { taken[name] = sight }
                }
            }
            last = present
        }
    }

    /// Plain files alone: a link could lead to one that whoever fills the folder may not read.
    private func look() -> [String: Sight] {
        var sights: [String: Sight] = [:]
        for name in (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [] {
            let file = folder.appending(path: name)
            guard !name.hasPrefix("."), !name.hasPrefix("~$"),
                !Self.unfinishedEndings.contains(file.pathExtension.lowercased()),
                let attributes = try? FileManager.default.attributesOfItem(atPath: file.path),
                attributes[.type] as? FileAttributeType == .typeRegular, let bytes = attributes[.size] as? Int,
                bytes > 0
            else { continue }
            sights[name] = Sight(bytes: bytes, changedAt: attributes[.modificationDate] as? Date)
        }
        return sights
    }

    /// Banks give every download the same name, so nothing there is replaced.
    private func move(_ file: URL, into name: String) throws {
        let place = folder.appending(path: name)
        try FileManager.default.createDirectory(at: place, withIntermediateDirectories: true)
        var target = place.appending(path: file.lastPathComponent)
        if FileManager.default.fileExists(atPath: target.path) {
            target = place.appending(path: "\(Timestamp(Date()).millisecondsSince1970)-\(file.lastPathComponent)")
        }
        try FileManager.default.moveItem(at: file, to: target)
    }
}

extension Option {
    static let statementFolder = Option(
        name: "statement-folder", value: "DIR",
        summary: "Statements put here book themselves (statements, in the data folder)")
}
