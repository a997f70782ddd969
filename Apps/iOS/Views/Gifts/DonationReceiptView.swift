import CollettaAPI
import CollettaModels
import SwiftUI

struct DonationReceiptView: View {
    let model: DonationReceiptModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.file) {
                FileShareButton(title: app.t("Save or print the PDF"), name: "donation-receipt.pdf", content: $0)
            }
        }
        .page(app.t("Donation receipts"))
        .task { await model.file.load() }
    }
}
