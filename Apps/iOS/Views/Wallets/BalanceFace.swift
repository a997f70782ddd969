import CollettaAPI
import CollettaModels
import SwiftUI

struct BalanceFace: View {
    let wallet: Wallet

    @Environment(AppModel.self) private var app

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(app.t("Balance"))
            Text(app.t.money(wallet.balance)).heading(.largeTitle).monospacedDigit()
            if let held = wallet.held, held.minor > 0 {
                Text(app.t("A further \(held) is set aside for payouts and card payments."))
            }
            if wallet.balance.minor < 0 {
                Text(app.t("A payment was taken back, so your wallet is in debt. Please top it up."))
            }
        }
        .cardFace(Palette.giftCard)
    }
}
