import CollettaAPI
import CollettaModels
import SwiftUI

struct RefundClaimView: View {
    @Bindable var model: RefundClaimModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.claim) { claim in
                switch claim.state {
                case .waiting: fields(claim)
                case .claimed:
                    Note(
                        app.t("\(claim.amount) will be sent to your bank account. This can take a few days."),
                        tone: .good)
                case .settled: Note(app.t("This refund is settled"), tone: .good)
                }
            }
        }
        .page(app.t("Your refund"))
        .reporting(model.action)
        .bottomBar {
            if model.claim.value?.state == .waiting {
                PrimaryButton(app.t("Send it to this account"), isBusy: model.action.isBusy) { await model.send() }
            }
        }
        .task { await model.claim.load() }
    }

    @ViewBuilder private func fields(_ claim: RefundClaim) -> some View {
        Section(app.t("Where shall we send your refund?")) {
            Text(app.t("\(claim.amount) goes back to you."))
            Field(app.t("IBAN"), $model.account, kind: .reference, error: model.action.error(in: "account"))
            Field(app.t("Account holder"), $model.holder, error: model.action.error(in: "holder"))
        }
        Section(app.t("Address, for Switzerland, the UK and other countries outside the EEA")) {
            AddressFields(address: $model.address, field: "address", action: model.action)
        }
    }
}
