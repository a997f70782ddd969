import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

/// Statements that come with no operator at hand. One that raises a question waits for one, who is told.
extension StatementIntake {
    /// `isWanted` may turn down a file that has nothing to ask.
    @discardableResult
    func receive(
        statement file: Data, named name: String, from origin: StatementRecord.Origin,
        for account: ID<ClubAccount>? = nil,
        if isWanted: @escaping @Sendable (_ hasNews: Bool, ReadContext) throws -> Bool = { _, _ in true }
    ) async throws -> StatementRecord {
        var record = try await stage.read { try $0.statements.make(named: name, from: origin, for: account) }
        let plan = try await record.preview(file, on: stage)
        guard try await stage.read({ [record] in try record.state == .unclear || isWanted(plan?.hasNews == true, $0) })
        else {
            return record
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
                return try context.statements.queueForBooking(&record, afterSeconds: 5)
            }
            try context.db.save(record)
            if superseded.isEmpty { try context.publish(StatementWaits(statement: record.id)) }
        }
        try await BookStatements().run(on: stage)
        return record
    }

    /// Takes in a file for each of the club's accounts that it has statements of.
    fileprivate func receive(fromFolder file: Data, named name: String) async throws {
        // The server may have stopped between storing a file and moving it away.
        let fingerprint = digest(file)
        let stored = try await stage.read {
            try $0.db.statements(where: "digest = \(fingerprint) AND state IN ('unclear', 'booking')")
        }
        let first: StatementRecord
        if let earlier = stored.first {
            first = earlier
        } else {
            first = try await receive(statement: file, named: name, from: .folder)
        }
        let storedAccounts = stored.map(\.account)
        for account in first.summary.otherAccounts ?? [] where !storedAccounts.contains(account) {
            do {
                try await receive(statement: file, named: name, from: .folder, for: account)
            } catch let problem as Problem {
                try await reportRefusal(ofFileNamed: name, for: account, because: problem.message)
            }
        }
    }

    fileprivate func reportRefusal(ofFileNamed name: String, for account: ID<ClubAccount>?, because reason: Message)
        async throws
    {
        try await stage.write { context in
            var record = try context.statements.make(named: name, from: .folder, for: account)
            record.id = context.newID()
            record.state = .failed
            record.summary.warnings = [reason]
            try context.db.save(record)
            try context.publish(StatementWaits(statement: record.id))
        }
    }
}

extension Dispatcher {
    /// Takes a file from the watched folder. Returns why it cannot be read, or nil. Throws if it is worth trying again.
    package func receiveStatement(_ file: Data?, named name: String) async throws -> String? {
        let intake = ownStage.statementIntake
        do {
            guard let file else { throw Problem.tooLarge(limitBytes: UploadStatement.maximumFileBytes, field: "file") }
            try await intake.receive(fromFolder: file, named: name)
            return nil
        } catch let problem as Problem {
            try await intake.reportRefusal(ofFileNamed: name, for: nil, because: problem.message)
            return problem.message.description
        }
    }

    package func isSetUp() async throws -> Bool {
        try await ownStage.read { $0.installation.isSetUp }
    }
}
