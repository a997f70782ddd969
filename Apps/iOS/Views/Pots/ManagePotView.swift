import CollettaAPI
import CollettaModels
import SwiftUI

struct ManagePotView: View {
    let model: ManagePotModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.pot) { pot in
                Section { PotSummary(pot: pot) }
                Section { tools(pot.id) }
                Section { wishSteps(pot) }
                Section { endings(pot) }
            }
        }
        .page(app.t("Manage"))
        .reporting(model.action)
        .task { await model.pot.load() }
    }

    @ViewBuilder private func tools(_ id: ID<Pot>) -> some View {
        link(.edit, app.t("Edit"), symbol: "pencil", to: .editPot(id))
        link(.postUpdate, app.t("Post an update"), symbol: "newspaper", to: .updates(id))
        link(.thank, app.t("Thank the givers"), symbol: "heart", to: .thanks(id))
        link(.gifts, app.t("All gifts, and refunds"), symbol: "gift", to: .potGifts(id))
        link(.money, app.t("Money"), symbol: "banknote", to: .potMoney(id))
        link(.share, app.t("More ways to share"), symbol: "link", to: .sharePot(id))
        link(.handOver, app.t("Hand over"), symbol: "person.2", to: .handOver(id))
    }

    @ViewBuilder private func link(_ item: ManagePotModel.Item, _ title: String, symbol: String, to place: GivingPlace)
        -> some View
    {
        if model.offers(item) { PlaceLink(title, symbol: symbol, to: .giving(place)) }
    }

    @ViewBuilder private func wishSteps(_ pot: Pot) -> some View {
        if model.offers(.reveal) {
            RiskyButton(
                app.t("Reveal the surprise now"),
                warning: app.t("\(app.t.recipients(of: pot)) will be told at once. This cannot be undone.")
            ) { await model.reveal() }
        }
        if model.hasClearedReservation {
            Note(app.t("Anyone can now say that they bring it."), tone: .good)
        } else if model.offers(.clearReservation) {
            RiskyButton(
                app.t("Make it free to bring again"),
                warning: app.t(
                    "If someone has said that they bring it, that is forgotten. You do not learn whether anyone had.")
            ) { await model.clearReservation() }
        }
    }

    @ViewBuilder private func endings(_ pot: Pot) -> some View {
        if model.offers(.close) {
            RiskyButton(pot.allOrNothing ? app.t("Close and refund") : app.t("Close it"), warning: closing(pot)) {
                await model.close()
            }
        }
        if model.offers(.leaveSurprise) {
            RiskyButton(app.t("Take my name off it"), warning: app.t("This cannot be undone.")) {
                await model.leaveSurprise()
            }
        }
        if model.offers(.delete) {
            RiskyButton(
                app.t("Delete and refund"),
                warning: app.t(
                    "Its text and picture are erased, and the money still in it goes back to the givers. This cannot be undone."
                )
            ) { await model.delete() }
        }
    }

    private func closing(_ pot: Pot) -> String {
        pot.allOrNothing
            ? app.t("It has not reached its goal, so every gift will be refunded. It cannot be opened again.")
            : app.t("It will take no more gifts, and keeps what it has raised. It cannot be opened again.")
    }
}
