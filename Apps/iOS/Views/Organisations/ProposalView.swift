import CollettaAPI
import CollettaModels
import SwiftUI

struct ProposalView: View {
    let model: ProposalModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.proposal) { proposal in
                RemarkRows(remarks: model.remarks)
                Section {
                    Facts(lines: model.facts)
                    if let receipt = proposal.receipt { TillReceiptLink(id: receipt) }
                }
                if model.mayReject { RiskyButton(app.t("Reject"), warning: proposal.title) { await model.reject() } }
            }
        }
        .page(app.t("An owner's request"))
        .reporting(model.action)
        .bottomBar {
            if model.mayAgree { PrimaryButton(app.t("Agree"), isBusy: model.action.isBusy) { await model.agree() } }
        }
        .task { await model.proposal.load() }
        .refreshable { await model.proposal.load() }
    }
}
