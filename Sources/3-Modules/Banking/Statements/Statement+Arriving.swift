import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

/// Statements that come with no operator at hand. One that raises a question waits for one, who is told.
extension StatementIntake {
    /// `isWanted` may turn down a file that has nothing to ask.
    func receive(
        statement file: Data, named name: String, from origin: StatementRecord.Origin,
        if isWanted: @escaping @Sendable (_ hasNews: Bool, ReadContext) throws -> Bool = { _, _ in true }
    ) async throws {
        var record = try await stage.read { try $0.statements.make(named: name, from: origin) }
        let plan = try await record.preview(file, on: stage)
        guard try await stage.read({ [record] in try record.state == .unclear || isWanted(plan?.hasNews == true, $0) })
        else {
            return
        }

        record.digest = digest(file)
        record.id = try await keep(statementFile: file)
        try await stage.write { [record] context in
            var record = record
            // Each poll asks for the same days again, so its answer takes the place of the last one.
            let superseded =
                origin == .fio ? try context.db.statements(where: "state = 'unclear' AND origin = 'fio'") : []
            for earlier in superseded { try context.db.deletePreview(earlier.id) }
            guard record.state == .unclear else {
                return try context.statements.queueForBooking(&record, at: context.now.adding(seconds: 5))
            }
            try context.db.save(record)
            if superseded.isEmpty { try context.publish(StatementWaits(statement: record.id)) }
        }
        try await BookStatements().run(on: stage)
    }
}

extension Dispatcher {
    /// Takes a file from the watched folder. Returns why it cannot be read, or nil. Throws if it is worth trying again.
    package func receiveStatement(_ file: Data?, named name: String) async throws -> String? {
        let stage = ownStage
        do {
            guard let file else { throw Problem.tooLarge(limitBytes: UploadStatement.maximumFileBytes, field: "file") }
            // The server may have stopped between storing a file and moving it away.
            let fingerprint = digest(file)
            let isStored = try await stage.read {
                try $0.db.exists(
                    "SELECT 1 FROM statements WHERE digest = \(fingerprint) AND state IN ('unclear', 'booking')")
            }
            if !isStored { try await stage.statementIntake.receive(statement: file, named: name, from: .folder) }
            return nil
        } catch let problem as Problem {
            try await stage.write { context in
                var record = try context.statements.make(named: name, from: .folder)
                record.id = context.newID()
                record.state = .failed
                record.summary.warnings = [problem.message]
                try context.db.save(record)
                try context.publish(StatementWaits(statement: record.id))
            }
            return problem.message.description
        }
    }

    package func isSetUp() async throws -> Bool {
        try await ownStage.read { $0.installation.isSetUp }
    }
}
