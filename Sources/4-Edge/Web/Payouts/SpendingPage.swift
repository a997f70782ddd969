import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

final class SpendingPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SpendingPage>) { routes.page(.potSpending(.parameter)) }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        let spending = try await send(ListSpending(id: id(), cursor: cursor))
        let back = button(t("Back to the campaign"), to: .pot(pot.id))
        let nothing = empty(
            .bank, t("Nothing is spent yet"), t("Each payout is listed here once the bank has made it."), back)
        return document(
            t("Where the money went"), width: .medium,
            """
            \(heading(t("Where the money went"), back: (pot.title, Link.pot(pot.id))))\
            \(spending.items.isEmpty ? nothing : rows(spending.items.map(row)))\(more(spending.next))
            """)
    }
}

extension Link {
    static func potSpending(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/spending") }
}
