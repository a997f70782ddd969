import CollettaAPI
import Markup
import Networking

final class AuditPage: Screen, Routed {
    static func routes(_ routes: inout Routes<AuditPage>) { routes.page(.officeAudit) }

    func show() async throws -> HTTPResponse {
        let records = try await send(ListAuditRecords(cursor: cursor, q: visit.query["q"]))
        let lines = records.items.map { record -> [HTML] in
            let state: HTML? = record.refusal.map {
                $0 == .approvalRequired ? badge(t("Approval asked for"), .info) : badge(t("Refused"), .error)
            }
            let place = dotted(record.path, record.refusal?.rawValue)
            let details = (record.details ?? []).joined(separator: " · ")
            let what: String = record.summary ?? record.operation
            return [
                "\(what) \(state)\(small: details)\(folded(t("Technical details"), "\(small: place)"))",
                #"<span class="actor">\#(record.actor)\#(small: record.address)</span>"#,
                "<time>\(moment(record.at))</time>",
            ]
        }
        return office(
            .audit, lead: t("Every change, newest first. Nothing here can be edited or deleted."),
            """
            \(searchForm(.officeAudit, placeholder: t("What was done, or by whom"), isLive: false))\
            \(lines.isEmpty ? #"<p class="muted">\#(t("None of the records that were searched fits."))</p>"# : table([t("What"), t("Who"), t("When")], lines))\
            \(more(records.next))
            """)
    }
}
