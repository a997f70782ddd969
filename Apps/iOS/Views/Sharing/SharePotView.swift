import CollettaAPI
import CollettaModels
import SwiftUI

struct SharePotView: View {
    let model: SharePotModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.pot, retry: model.load) { _ in
                if let link = model.link {
                    ShareLinkSection(link: link, audience: model.audience, mayVoid: model.mayVoid) {
                        await model.voidLink()
                    }
                }
                if let transfer = model.transfer {
                    Section(app.t("Payment details")) {
                        SandboxNote()
                        PaymentDetails(qrText: transfer.qrText, instructions: model.instructions)
                    }
                }
            }
        }
        .page(app.t("Share"))
        .reporting(model.action)
        .task { await model.load() }
    }
}
