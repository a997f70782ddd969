import CollettaAPI
import CollettaModels
import SwiftUI

struct CardFace: View {
    let card: Card

    @Environment(AppModel.self) private var app

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(card.label).heading()
            Text(owners)
            if card.virtual != nil { Text(app.t("Virtual")) }
            if let state = app.state(of: card) { Text(state).font(.headline) }
            Spacer(minLength: 24)
            if let last4 = card.last4 {
                Text(verbatim: "\(card.brand ?? "") •••• \(last4)")
                    .monospacedDigit()
                    .accessibilityLabel(app.t("Last four digits"))
                    .accessibilityValue(last4)
            }
        }
        .frame(minHeight: 140)
        .cardFace(ground)
    }

    private var owners: String {
        let names: [String?] = [card.holder?.name, card.group?.name ?? card.organisation?.name, card.pot?.title]
        return names.compactMap { $0 }.joined(separator: " · ")
    }

    private var ground: Color {
        if app.state(of: card) != nil { return Palette.stoppedCard }
        return switch card.funding.kind {
        case .wallet: Palette.giftCard
        case .pot: Palette.campaignCard
        case .linked: Palette.linkedCard
        }
    }
}
