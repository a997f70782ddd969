import CollettaAPI
import CollettaModels
import SwiftUI

struct TillReceiptLink: View {
    let id: ID<Receipt>
    var number = 1

    @Environment(AppModel.self) private var app
    @State private var image: Image?

    var body: some View {
        NavigationLink(value: Place.spending(.tillReceipt(id))) {
            HStack(spacing: 12) {
                preview.frame(width: 66, height: 88).rounded().accessibilityHidden(true)
                Text(app.t("Receipt \(number)"))
            }
        }
        .task(id: id) {
            let file = await app.preview(of: id)
            if !Task.isCancelled { image = file.flatMap { Images.decoded($0) } }
        }
    }

    @ViewBuilder private var preview: some View {
        if let image { image.resizable().scaledToFill() } else { Image(systemName: "doc.text") }
    }
}
