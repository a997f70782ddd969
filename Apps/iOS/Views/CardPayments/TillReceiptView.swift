import CollettaAPI
import CollettaModels
import SwiftUI

struct TillReceiptView: View {
    let model: TillReceiptModel

    @Environment(AppModel.self) private var app

    var body: some View {
        VStack {
            ResourceView(model.file) { ZoomableDocument(file: $0.content) }
        }
        .page(app.t("Invoice or receipt"))
        .task { await model.file.load() }
    }
}
