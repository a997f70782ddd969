import CollettaAPI
import CollettaModels
import SwiftUI

struct PictureDraftsSection: View {
    let drafts: PictureDrafts

    @Environment(AppModel.self) private var app

    var body: some View {
        Section(app.t("Pictures")) {
            ForEach(drafts.ids, id: \.self) { picture in
                HStack(spacing: 12) {
                    RemotePicture(id: picture).frame(width: 88, height: 66).rounded()
                    Button(app.t("Remove the picture")) { drafts.remove(picture) }.buttonStyle(.borderless)
                }
            }
            if drafts.hasRoom { PhotoButton(title: app.t("Add a picture")) { await drafts.add($0) } }
        }
    }
}
