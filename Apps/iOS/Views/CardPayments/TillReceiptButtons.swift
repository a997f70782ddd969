import CollettaAPI
import CollettaModels
import SwiftUI

/// The camera, the photo library and the files, as three rows.
struct TillReceiptButtons: View {
    let isFirst: Bool
    let take: @MainActor (Data) async -> Void

    @Environment(AppModel.self) private var app

    var body: some View {
        CameraButton(title: isFirst ? app.t("Photograph the receipt") : app.t("Photograph another"), take: take)
        PhotoButton(title: app.t("Choose a photo"), take: take)
        DocumentButton(title: app.t("Choose a file"), take: take)
    }
}
