import CollettaAPI
import Formats
import Kernel
import Storage

extension GetAnnualReport: Query {
    package static let readsLong = true

    package func run(in context: ReadContext) throws -> AnnualReport {
        try ReportBuilder(from: from, through: through, in: context).report()
    }
}

extension ExportAnnualReport: StagedQuery {
    package func run(on stage: Stage) async throws -> Download {
        let file = try await stage.read { context in
            let builder = try ReportBuilder(from: from, through: through, in: context)
            let report =
                try asClosed == true ? context.db.closedYear(builder.days).orNotFound().report : builder.report()
            return ReportFile(
                report: report, club: context.installation.name, language: context.language, madeOn: context.today,
                isPlay: context.installation.isSandbox)
        }
        return try await stage.compute {
            guard format == .xlsx else { return try Download(pdf: file.pdf()) }
            return Download(
                contentType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                content: try file.workbook())
        }
    }
}
