import CollettaAPI
import CollettaModels
import SwiftUI

struct CardView: View {
    let model: CardModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.card, retry: model.load) { card in
                Section { CardFace(card: card).bareRow() }
                obstacles(of: card)
                if card.state != .removed { tools(of: card) }
                if !model.meters.isEmpty { Section(app.t("Limits")) { UsageBars(bars: model.meters) } }
                if !card.layers.isEmpty { Section(app.t("Controls")) { LayerRows(layers: card.layers) } }
                payments(of: card)
                Section { Facts(lines: model.facts) }
                if model.mayRemove { management(of: card) }
            }
        }
        .page(model.card.value?.label ?? app.t("Card"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    @ViewBuilder private func obstacles(of card: Card) -> some View {
        RemarkRows(remarks: model.remarks)
        if model.needsDetails {
            PlaceLink(app.t("Give your details"), symbol: "person.text.rectangle", to: .spending(.cardholder))
        }
        if let payment = card.overdueReceipt {
            PlaceLink(app.t("Add the overdue receipt"), symbol: "camera", to: .spending(.cardPayment(payment)))
        }
    }

    private func tools(of card: Card) -> some View {
        Section {
            AsyncButton(model.isFrozen ? app.t("Unfreeze") : app.t("Freeze")) { await model.toggleFreeze() }
            PlaceLink(app.t("Controls"), symbol: "slider.horizontal.3", to: .spending(.controls(.card(card.id))))
            PlaceLink(app.t("Alerts"), symbol: "bell", to: .spending(.alerts(.card(card.id))))
            if card.mayShowNumber == true { number }
            if model.mayEditDetails && !model.needsDetails {
                PlaceLink(app.t("Your details for Stripe"), symbol: "person.text.rectangle", to: .spending(.cardholder))
            }
            if card.issuer == .sandbox {
                PlaceLink(app.t("Try a payment"), symbol: "wave.3.right", to: .spending(.terminal(card.id)))
            }
        }
    }

    @ViewBuilder private var number: some View {
        if model.playDetails.isEmpty {
            AsyncButton(app.t("Show the number")) { await model.showNumber() }
        } else {
            Facts(lines: model.playDetails)
            Note(app.t("This is a play number. Only the sandbox's terminal takes it."))
        }
    }

    private func payments(of card: Card) -> some View {
        Section(app.t("Payments")) {
            PhaseView(model.payments.phase, empty: noPayments, retry: model.load) {
                ForEach(model.payments.items, id: \.id) { CardPaymentLink(payment: $0) }
                PlaceLink(app.t("All payments"), symbol: "list.bullet", to: .spending(.cardPayments(.card(card.id))))
            }
        }
    }

    private var noPayments: Hint { Hint(title: app.t("No payments"), symbol: "creditcard") }

    private func management(of card: Card) -> some View {
        Section {
            if model.mayAssign {
                PlaceLink(app.t("Change its holder or group"), symbol: "person.2", to: .spending(.assignCard(card.id)))
            }
            if model.maySwitch {
                AsyncButton(model.isActive ? app.t("Deactivate") : app.t("Activate")) {
                    await model.setActive(!model.isActive)
                }
            }
            RiskyButton(
                app.t("Remove this card"), warning: app.t("It stops for good. What is pending can still be charged.")
            ) {
                await model.remove()
            }
        }
    }
}
