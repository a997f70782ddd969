import CollettaAPI
import CollettaModels
import SwiftUI

struct UpdateRow: View {
    let update: PotUpdate

    @Environment(AppModel.self) private var app

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            Text(app.t.date(update.createdAt)).aside()
            if let thanker = update.thanker { Text(app.t("Thanks from \(thanker.name)")).font(.headline) }
            StoryText(text: update.text, isPlain: update.isPlainText)
            ForEach(update.pictures ?? [], id: \.self) { picture in
                RemotePicture(id: picture, size: .large).frame(height: 200).rounded()
            }
        }
    }
}
