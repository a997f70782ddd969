import CollettaAPI
import CollettaModels
import SwiftUI

struct JoinOrganisationView: View {
    let model: JoinOrganisationModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.offer) { offer in
                HintView(hint: hint(for: offer))
                if app.me == nil {
                    PlaceLink(app.t("I am new here"), symbol: "person.badge.plus", to: model.newcomersPlace)
                    PlaceLink(app.t("I have an account"), symbol: "person", to: .account(.signIn))
                }
            }
        }
        .page(model.offer.value?.organisation.name ?? app.t("Organisation"))
        .reporting(model.action)
        .bottomBar { mainButton }
        .task { await model.offer.load() }
    }

    private func hint(for offer: OrganisationOffer) -> Hint {
        guard !offer.hasJoined, let inviter = offer.inviter else {
            return Hint(title: app.t("You are a member already."), symbol: "checkmark.circle")
        }
        return Hint(
            title: app.t("Join “\(offer.organisation.name)”"), symbol: "person.2",
            advice: app.t("\(inviter.name) invites you. The members will see your name."))
    }

    @ViewBuilder private var mainButton: some View {
        if let me = app.me, let offer = model.offer.value {
            let title = offer.hasJoined ? app.t("Open the organisation") : app.t("Join as \(me.name)")
            PrimaryButton(title, isBusy: model.action.isBusy) { await model.join() }
        }
    }
}
