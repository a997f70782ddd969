import CollettaAPI
import CollettaModels
import SwiftUI

struct CelebrationCard: View {
    let celebration: Celebration

    @Environment(AppModel.self) private var app

    var body: some View {
        VStack(alignment: .leading, spacing: 12) {
            Image(systemName: "party.popper").font(.system(size: 40)).accessibilityHidden(true)
            Text(celebration.headline).heading()
            Text(celebration.words)
            HStack(spacing: -10) {
                ForEach(celebration.faces.prefix(7), id: \.id) { GiverFace(gift: $0) }
            }
            ForEach(celebration.messages.prefix(3), id: \.id) { gift in
                VStack(alignment: .leading, spacing: 2) {
                    Text(gift.message ?? "").lineLimit(3)
                    Text(app.t.giver(of: gift)).font(.subheadline)
                }
            }
        }
        .cardFace(Palette.campaignCard)
    }
}
