import CollettaAPI
import CollettaModels
import SwiftUI

struct CelebrationView: View {
    let model: CelebrationModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.pot, retry: model.load) { _ in
                if let celebration = model.celebration {
                    Section { CelebrationCard(celebration: celebration).bareRow() }
                }
                PagedSection(title: app.t("Gifts"), list: model.gifts) { GiverRow(gift: $0) }
            }
        }
        .page(model.pot.value?.title ?? "")
        .bottomBar {
            if let celebration = model.celebration, celebration.mayThank {
                PrimaryButton(app.t("Say thanks")) { app.show(.giving(.thanks(celebration.pot))) }
            }
        }
        .task { await model.load() }
    }
}
