import CollettaAPI
import CollettaModels
import SwiftUI

struct MyCampaignsView: View {
    let model: MyCampaignsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        ScrollView {
            PotGrid(list: model.campaigns, empty: empty) { PotCard(pot: $0) }
        }
        .page(app.t("My campaigns"))
        .task { await model.campaigns.load() }
        .refreshable { await model.campaigns.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("No campaigns yet"), symbol: "heart", advice: app.t("Start the first one. It takes a minute."),
            next: (app.t("Start a campaign"), .giving(.newPot(.campaign))))
    }
}
