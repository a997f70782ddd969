import CollettaAPI
import CollettaModels
import SwiftUI

struct JoinRequestView: View {
    let model: JoinRequestModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.request) { HintView(hint: hint(for: $0.state)) }
        }
        .page(app.t("Your request to join"))
        .task { await model.request.load() }
        .refreshable { await model.request.load() }
    }

    private func hint(for state: JoinRequest.State) -> Hint {
        switch state {
        case .waiting:
            Hint(
                title: app.t("Your request is sent"), symbol: "clock",
                advice: app.t("Come back to this page, or try signing in later. You can close it meanwhile."))
        case .accepted:
            Hint(
                title: app.t("You are in"), symbol: "checkmark.circle",
                advice: app.t("Your account is ready. Sign in with the password that you chose."),
                next: (title: app.t("Sign in"), place: Place.account(.signIn)))
        case .declined:
            Hint(
                title: app.t("Your request was declined"), symbol: "info.circle",
                advice: app.t("You can still give without an account."),
                next: (title: app.t("Contact"), place: Place.account(.about)))
        }
    }
}
