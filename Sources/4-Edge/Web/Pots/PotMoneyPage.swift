import Addresses
import CollettaAPI
import Markup
import Networking

/// A pot's balance and statement, for its owner and the staff.
final class PotMoneyPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PotMoneyPage>) {
        routes.page(.potMoney(.parameter))
        routes.page(.potStatementCSV(.parameter)) {
            $0.attachment(try await $0.send(ExportPotEntries(id: $0.id())), named: "statement.csv")
        }
    }

    func show() async throws -> HTTPResponse {
        let entries = try await send(ListPotEntries(id: id(), cursor: cursor))
        let pot = try await send(GetPot(id: id()))
        let statistics = try await send(GetPotStatistics(id: id()))
        let buttons = [
            button(
                t("Ask for a payout"),
                to: .newPayout.with(["organisation": pot.organisation?.id.description, "pot": pot.id.description]),
                icon: .bank),
            button(t("Payouts"), to: .payouts.with(["organisation": pot.organisation?.id.description]), .secondary),
            !offers(.cards)
                ? nil
                : button(
                    t("Add a card"),
                    to: .newCard.with(["organisation": pot.organisation?.id.description, "pot": pot.id.description]),
                    .secondary, icon: .card),
        ]
        let nothing = empty(
            .wallet, t("No movements yet"), t("Gifts are listed here once their money has arrived."),
            shareButton(shareAddress(of: pot)))
        return document(
            t("Money"), width: .medium,
            """
            \(heading(t("Money"), back: (pot.title, Link.pot(pot.id))))<section class="gift-card balance">\
            <h2>\(pot.maySpend ? t("Available") : t("Still in it"))</h2><strong>\(statistics.balance.map { t.spell($0, exact: true) } ?? "")</strong>\
            \(small: statistics.held.map { t("A further \($0) is set aside for payouts and card payments.") })\
            \(if: pot.maySpend && pot.mayManage == true, actions(buttons))</section>\
            \(entries.items.isEmpty ? nothing : statement(entries, csv: .potStatementCSV(pot.id)))
            """)
    }
}

extension Link {
    static func potMoney(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/money") }
    fileprivate static func potStatementCSV(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/statement.csv") }
}
