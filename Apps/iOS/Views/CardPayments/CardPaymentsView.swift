import CollettaAPI
import CollettaModels
import SwiftUI

struct CardPaymentsView: View {
    @Bindable var model: CardPaymentsModel

    @Environment(AppModel.self) private var app
    @State private var showsFilter = false

    var body: some View {
        List {
            if showsFilter { filter } else { Button(app.t("Filter")) { showsFilter = true } }
            if let summary = model.summary {
                Section {
                    Text(summary)
                    UsageBars(bars: model.categories)
                }
            }
            Section {
                PagedRows(list: model.payments, empty: empty) { CardPaymentLink(payment: $0) }
            }
        }
        .page(app.t("Card payments"))
        .task(id: model.filter) { await model.load() }
        .refreshable { await model.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No payments"), symbol: "creditcard",
            advice: app.t("Payments are listed here as they are made, declined ones too."))
    }

    private var filter: some View {
        Section(app.t("Filter")) {
            states
            channels
            Toggle(app.t("Only some days"), isOn: $model.filter.limitsDays)
            if model.filter.limitsDays {
                DatePicker(app.t("First day"), selection: $model.filter.firstDay, displayedComponents: .date)
                DatePicker(app.t("Last day"), selection: $model.filter.lastDay, displayedComponents: .date)
            }
        }
    }

    private var states: some View {
        Picker(app.t("State"), selection: $model.filter.state) {
            Text(app.t("Any")).tag(CardAuthorization.State?.none)
            ForEach(CardAuthorization.State.allCases, id: \.self) { state in
                Text(app.t.name(of: state)).tag(CardAuthorization.State?.some(state))
            }
        }
    }

    private var channels: some View {
        Picker(app.t("Way of paying"), selection: $model.filter.channel) {
            Text(app.t("Any")).tag(CardAuthorization.Channel?.none)
            ForEach(CardAuthorization.Channel.allCases, id: \.self) { channel in
                Text(app.t.name(of: channel)).tag(CardAuthorization.Channel?.some(channel))
            }
        }
    }
}
