import CollettaAPI
import CollettaModels
import SwiftUI

/// A gift in the list of a campaign or a wish.
struct GiverRow: View {
    let gift: Gift

    @Environment(AppModel.self) private var app

    var body: some View {
        HStack(alignment: .top, spacing: 12) {
            GiverFace(gift: gift)
            VStack(alignment: .leading, spacing: 4) {
                MoneyRow(
                    title: app.t.giver(of: gift), details: [app.t.date(gift.paidAt ?? gift.createdAt), standing],
                    amount: gift.amount)
                if let message = gift.message { Text(message) }
            }
        }
    }

    private var standing: String? {
        guard gift.state == .paid else { return app.t.state(of: gift) }
        return gift.refunded.minor > 0 ? app.t("\(gift.refunded) refunded") : nil
    }
}

struct GiverFace: View {
    let gift: Gift

    @Environment(AppModel.self) private var app

    var body: some View {
        Avatar(name: app.t.giver(of: gift), photo: gift.anonymous ? nil : gift.giver?.photo)
    }
}
