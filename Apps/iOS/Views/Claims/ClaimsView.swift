import CollettaAPI
import CollettaModels
import SwiftUI

struct ClaimsView: View {
    let model: ClaimsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            if let id = model.organisation {
                PlaceLink(app.t("Mileage rate"), symbol: "car", to: .spending(.organisation(id, .mileageRate)))
            }
            PagedSection(title: app.t("Waiting for your answer"), list: model.waiting) { row($0) }
            Section(model.organisation == nil ? app.t("Your claims") : app.t("All claims")) {
                PagedRows(list: model.claims, empty: empty) { row($0) }
            }
        }
        .page(app.t("Expense claims"))
        .bottomBar { PrimaryButton(app.t("Claim an expense")) { app.show(model.newClaimPlace) } }
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No claims yet"), symbol: "camera",
            advice: app.t("Paid for something yourself? Photograph the receipt, and get the money back."))
    }

    private func row(_ claim: Claim) -> some View {
        NavigationLink(value: Place.spending(.claim(claim.id))) {
            MoneyRow(title: claim.purpose, details: details(of: claim), amount: claim.amount)
        }
    }

    private func details(of claim: Claim) -> [String?] {
        let claimant = claim.claimant?.id == app.me?.id ? nil : claim.claimant?.name
        return [app.t.date(claim.createdAt), claimant, app.t.payer(of: claim), app.t.state(of: claim)]
    }
}
