import CollettaAPI
import CollettaModels
import SwiftUI

struct ClaimView: View {
    @Bindable var model: ClaimModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.claim, retry: model.load) { claim in
                summary(of: claim)
                evidence(of: claim)
                Section {
                    Facts(lines: model.facts)
                    if model.mayAccept { BookCategoryPicker(categories: model.categories, category: $model.category) }
                    if let payout = claim.payout, !model.isOwn {
                        PlaceLink(app.t("Its payout"), symbol: "banknote", to: .spending(.payout(payout)))
                    }
                }
                if model.mayDecline { objections(to: claim) }
                if model.mayWithdraw {
                    RiskyButton(app.t("Withdraw it"), warning: claim.purpose) { await model.withdraw() }
                }
            }
        }
        .page(model.claim.value?.purpose ?? app.t("Expense claims"))
        .reporting(model.action)
        .bottomBar { mainButton }
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private func summary(of claim: Claim) -> some View {
        Section {
            AmountHeading(amount: claim.amount, states: [app.t.state(of: claim)])
            if let claimant = claim.claimant, !model.isOwn { PersonLink(person: claimant) }
            RemarkRows(remarks: model.remarks)
            if model.asksForAccount {
                PlaceLink(
                    claim.needsAccount ? app.t("Add a bank account") : app.t("Bank account"),
                    symbol: "building.columns", to: .spending(.bankAccount))
            }
        }
    }

    private func evidence(of claim: Claim) -> some View {
        Section {
            if claim.receipts.isEmpty { Note(app.t("It has no receipt.")) }
            ForEach(Array(claim.receipts.enumerated()), id: \.element) { receipt in
                TillReceiptLink(id: receipt.element, number: receipt.offset + 1)
            }
            ForEach(Array(claim.lines.enumerated()), id: \.offset) { row($0.element) }
        }
    }

    @ViewBuilder private func row(_ line: ClaimLine) -> some View {
        if let amount = line.amount { MoneyRow(title: line.text, details: [app.t.journey(of: line)], amount: amount) }
    }

    private func objections(to claim: Claim) -> some View {
        Section {
            Field(
                model.mayAnswer ? app.t("Your question or reason") : app.t("Reason"), $model.note,
                error: model.action.error(in: "note"))
            if model.mayAnswer { AsyncButton(app.t("Ask back")) { await model.askBack() } }
            RiskyButton(app.t("Decline this claim"), warning: claim.purpose) { await model.decline() }
        }
    }

    @ViewBuilder private var mainButton: some View {
        if let claim = model.claim.value {
            if model.mayAccept {
                PrimaryButton(app.t("Accept and pay \(claim.amount)"), isBusy: model.action.isBusy) {
                    await model.accept()
                }
            } else if let label = model.changeLabel {
                PrimaryButton(label) { app.show(.spending(.editClaim(claim.id))) }
            }
        }
    }
}
