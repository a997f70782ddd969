import CollettaAPI
import Markup
import Networking

final class AuditPage: Screen, Routed {
    static func routes(_ routes: inout Routes<AuditPage>) { routes.page(.officeAudit) }

    func show() async throws -> HTTPResponse {
        let records = try await send(ListAuditRecords(cursor: cursor))
        let lines = records.items.map { record -> [HTML] in
            let state: HTML? = record.refusal.map {
                $0 == .approvalRequired ? badge(t("Approval asked for"), .info) : badge(t("Refused"), .error)
            }
            let place = dotted(record.path, record.refusal?.rawValue)
            let input: String? = record.input == "{}" ? nil : record.input
            let what: String = record.summary ?? record.operation
            return [
                "\(what) \(state)\(folded(t("Technical details"), "\(small: place)\(small: input)"))",
                "\(record.actor)\(small: record.address)", "<time>\(moment(record.at))</time>",
            ]
        }
        return office(
            .audit, lead: t("Every change, newest first. Nothing here can be edited or deleted."),
            "\(table([t("What"), t("Who"), t("When")], lines))\(more(records.next))")
    }
}
