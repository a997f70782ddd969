import CollettaModels
import SwiftUI

struct PairingTerms: View {
    let isAccepted: Binding<Bool>

    @Environment(AppModel.self) private var app

    var body: some View {
        Text(app.t("Your payments, and changes to your account, will wait until you approve them on the device."))
        Text(app.t("What you sign there counts as your own order. Read the amount and the payee each time."))
        Text(app.t("Keep the device locked and to yourself. If you lose it, revoke it at once."))
        Text(app.t("Without it or a grid card, only the people who run this site can let you in again."))
        Toggle(app.t("I accept these terms"), isOn: isAccepted)
    }
}
