import CollettaAPI
import CollettaModels
import SwiftUI

struct CardsView: View {
    let model: CardsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ScrollView {
            LazyVStack(spacing: 16) {
                PagedView(list: model.cards, empty: empty) { cards in
                    LazyVGrid(columns: [GridItem(.adaptive(minimum: 280), spacing: 16)], spacing: 16) {
                        ForEach(cards, id: \.id) { card in
                            NavigationLink(value: Place.spending(.card(card.id))) { CardFace(card: card) }.buttonStyle(
                                .plain)
                        }
                    }
                }
            }
            .padding()
        }
        .page(app.t("Cards"))
        .bottomBar { PrimaryButton(app.t("Add a card")) { app.show(.spending(.newCard)) } }
        .task { await model.cards.load() }
        .refreshable { await model.cards.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No cards yet"), symbol: "creditcard",
            advice: app.t("A card spends from a wallet or a campaign, within the limits that you set."))
    }
}

struct CardView: View {
    let model: CardModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.card, retry: model.load) { card in
                Section { CardFace(card: card).bareRow() }
                Section {
                    ForEach(Array(model.meters.enumerated()), id: \.offset) { meter($0.element) }
                    AsyncButton(model.isFrozen ? app.t("Unfreeze") : app.t("Freeze")) { await model.toggleFreeze() }
                    PlaceLink(app.t("Controls"), symbol: "slider.horizontal.3", to: .spending(.controls(card.id)))
                    if model.mayRemove {
                        RiskyButton(
                            app.t("Remove this card"),
                            warning: app.t("It stops for good. What is pending can still be charged.")
                        ) { await model.remove() }
                    }
                }
                ForEach(Array(card.layers.enumerated()), id: \.offset) { restrictions($0.element) }
                Section(app.t("Payments")) { payments }
            }
        }
        .page(app.t("Card"))
        .reporting(model.action)
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private func meter(_ meter: CardModel.Meter) -> some View {
        VStack(alignment: .leading) {
            LabeledContent(meter.label, value: meter.left)
            ProgressView(value: meter.used).accessibilityHidden(true)
            if !meter.details.isEmpty { Note(meter.details) }
        }
    }

    @ViewBuilder private func restrictions(_ layer: CardLayer) -> some View {
        let phrases = app.t.phrases(of: layer)
        if !phrases.isEmpty {
            Section(app.t("Set by \(app.t.author(of: layer))")) {
                ForEach(phrases, id: \.self) { Text($0) }
                Note(app.t.name(of: layer.scope))
                ForEach(layer.notes ?? [], id: \.self) { Note($0, tone: .warning) }
            }
        }
    }

    private var payments: some View {
        PagedRows(list: model.payments, empty: Hint(title: app.t("No payments"), symbol: "creditcard")) { payment in
            MoneyRow(
                title: payment.merchant.name ?? app.t("A merchant"),
                details: [app.t.moment(payment.createdAt), app.t.state(of: payment)], amount: payment.amount)
        }
    }
}

private struct CardFace: View {
    let card: Card

    @Environment(AppModel.self) private var app

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(card.label).heading()
            Text(card.pot?.title ?? card.organisation?.name ?? card.holder?.name ?? "")
            if let state = app.state(of: card) { Text(state).font(.headline) }
            Spacer(minLength: 24)
            if let last4 = card.last4 {
                Text(verbatim: "\(card.brand ?? "") •••• \(last4)")
                    .monospacedDigit()
                    .accessibilityLabel(app.t("Last four digits"))
                    .accessibilityValue(last4)
            }
        }
        .frame(minHeight: 140)
        .cardFace(ground)
    }

    private var ground: Color {
        if app.state(of: card) != nil { return Palette.stoppedCard }
        return switch card.funding.kind {
        case .wallet: Palette.giftCard
        case .pot: Palette.campaignCard
        case .linked: Palette.linkedCard
        }
    }
}
