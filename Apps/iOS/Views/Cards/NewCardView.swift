import CollettaAPI
import CollettaModels
import SwiftUI

struct NewCardView: View {
    @Bindable var model: NewCardModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                kinds
                Section {
                    Field(app.t("Label"), $model.label, error: model.action.error(in: "label"))
                    if model.kind == .purchase { purchase }
                    if model.kind == .existing { existing }
                    if model.sources.count > 1 { source }
                }
                if let organisation = model.organisation {
                    AssignmentFields(organisation: organisation, holder: $model.holder, group: $model.group)
                }
                if let outlook = model.outlook { Note(outlook) }
            }
        }
        .page(app.t("Add a card"))
        .reporting(model.action)
        .bottomBar {
            PrimaryButton(app.t("Add the card"), isBusy: model.action.isBusy) { await model.create() }
                .disabled(model.phase != .loaded)
        }
        .task { await model.load() }
    }

    private var kinds: some View {
        Picker(app.t("Card"), selection: $model.kind) {
            Text(app.t("An everyday card")).tag(NewCardModel.Kind.everyday)
            Text(app.t("A card for one purchase or subscription")).tag(NewCardModel.Kind.purchase)
            Text(app.t("A card that I already have")).tag(NewCardModel.Kind.existing)
        }
        .pickerStyle(.inline)
    }

    @ViewBuilder private var purchase: some View {
        Picker(app.t("Use"), selection: $model.use) {
            Text(app.t("One payment")).tag(Card.Virtual.Use.once)
            Text(app.t("A subscription: one merchant")).tag(Card.Virtual.Use.oneMerchant)
            Text(app.t("Any number of payments")).tag(Card.Virtual.Use.many)
        }
        Field(app.t("Cap"), $model.cap, kind: .amount, error: model.action.error(in: "virtual.cap"))
        DatePicker(app.t("Last day"), selection: $model.lastDay, displayedComponents: .date)
    }

    @ViewBuilder private var existing: some View {
        Field(app.t("Last four digits"), $model.last4, kind: .reference, error: model.action.error(in: "last4"))
        Field(app.t("Brand"), $model.brand, error: model.action.error(in: "brand"))
        Field(
            app.t("Its reference at the issuer"), $model.token, kind: .reference, error: model.action.error(in: "token")
        )
        Note(app.t("Never the card's number."))
    }

    @ViewBuilder private var source: some View {
        Picker(app.t("Paid from"), selection: $model.source) {
            ForEach(model.sources, id: \.source) { Text($0.label).tag($0.source) }
        }
        if model.isLabelPublic {
            Note(app.t("A campaign's page shows the label beside what the card pays from there."))
        }
    }
}
