import Addresses
import CollettaAPI
import Markup
import Networking

final class ReportsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ReportsPage>) {
        routes.page(.officeReports)
        routes.action(.officeReportDismiss(.parameter)) { try await $0.sendAndReturn(DismissReport(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let reports = try await send(ListReports(cursor: cursor))
        let lines = reports.items.map { report -> HTML in
            let dismiss = form(.officeReportDismiss(report.id)).button(t("Dismiss"))
            let quote: HTML? = report.comment.map {
                #"\#(small: t("About this comment by \($0.author.name):"))<p class="prose">\#($0.text)</p>"#
            }
            let remedy = report.comment.map {
                form(.potCommentDelete(report.pot.id, $0.id)).button(t("Delete the comment"))
            }
            return """
                \(Icon.flag)<div>\(link(to: report.pot))\
                \(small: dotted(report.reporter?.name ?? t("A guest"), moment(report.createdAt)))\
                <p class="prose">\(report.reason)</p>\(quote)</div>\
                \(if: isOperator, "\(dismiss)\(remedy ?? takedown(of: report.pot.id))")
                """
        }
        let nothing = empty(
            .flag, t("No open complaints"), t("Anyone can report a campaign from its page."), overviewButton)
        return office(.reports, "\(lines.isEmpty ? nothing : rows(lines))\(more(reports.next, at: .officeReports))")
    }
}

extension Link {
    static let officeReports = Link(path: "/office/reports")
    fileprivate static func officeReportDismiss(_ id: ID<Report>) -> Link {
        Link(path: "/office/reports/\(id)/dismiss")
    }
}
