import CollettaAPI
import CollettaModels
import SwiftUI

/// The large amount at the top of a payment, a claim or a payout.
struct AmountHeading: View {
    let amount: Money
    let states: [String?]

    @Environment(AppModel.self) private var app

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            Text(app.t.money(amount)).heading(.largeTitle).monospacedDigit()
            Text(states.compactMap { $0 }.joined(separator: " · ")).aside()
        }
        .accessibilityElement(children: .combine)
    }
}
