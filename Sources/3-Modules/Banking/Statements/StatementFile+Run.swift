import CollettaAPI
import Foundation
import Kernel
import Storage

extension GetStatementFile: Query {
    package func run(in context: ReadContext) throws -> Download {
        guard try context.db.statement(id).summary.tellsOfOthers != true else { throw Problem.notFound }
        return Download(contentType: "application/octet-stream", content: try context.db.file(of: id).orNotFound())
    }
}

extension CopyStatement: StagedCommand {
    package var clearance: Clearance { .none(because: "It books nothing. Confirming the statement does.") }

    package func prepare(on stage: Stage) async throws -> StatementRecord {
        try await stage.readLong { context in
            try UploadStatement(
                file: context.db.file(of: id).orNotFound(), fileName: context.db.statement(id).fileName,
                account: account)
        }.prepare(on: stage)
    }

    package func run(_ record: StatementRecord, in context: WriteContext) throws -> Outcome<StatementImport> {
        try context.db.save(record)
        return .done(try context.statements.presented(record))
    }

    package func discard(_ record: StatementRecord, on stage: Stage) async {
        _ = try? await stage.dispatcher.ownStage.write { try $0.db.deleteFile(of: record.id) }
    }
}
