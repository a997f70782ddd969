import CollettaAPI
import CollettaModels
import SwiftUI

struct PairingCodeFields: View {
    let code: Binding<String>
    let channel: Pairing.Channel?
    let playMessage: String?
    let action: Action
    let restart: Work

    @Environment(AppModel.self) private var app

    var body: some View {
        Field(app.t("The six-digit code"), code, kind: .code, error: action.error(in: "code"))
        Note(playMessage ?? origin)
        AsyncButton(app.t("Start again"), work: restart)
    }

    private var origin: String {
        switch channel {
        case .sms: app.t("We have sent it by SMS.")
        case .email: app.t("We have sent it by e-mail.")
        case .operator, nil: app.t("Ask the people who run this site for it.")
        }
    }
}
