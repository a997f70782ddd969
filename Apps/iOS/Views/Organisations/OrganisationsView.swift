import CollettaAPI
import CollettaModels
import SwiftUI

struct OrganisationsView: View {
    let model: OrganisationsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.organisations, empty: empty) { _ in
                ForEach(model.invitations, id: \.id) { invitation(to: $0) }
                ForEach(model.joined, id: \.id) { organisation in
                    DetailLink(
                        title: organisation.name, detail: organisation.isOwner ? app.t("Owner") : nil,
                        place: .spending(.organisation(organisation.id, .overview)))
                }
            }
        }
        .page(app.t("Organisations"))
        .reporting(model.action)
        .bottomBar { PrimaryButton(app.t("Make an organisation")) { app.show(.spending(.newOrganisation)) } }
        .task { await model.organisations.load() }
        .refreshable { await model.organisations.load() }
    }

    private var empty: Hint {
        Hint(
            title: app.t("Organisations"), symbol: "building.2",
            advice: app.t("A club or a company has its own wallet, campaigns and cards."))
    }

    private func invitation(to organisation: Organisation) -> some View {
        Section(organisation.name) {
            Note(app.t("You are invited."))
            AsyncButton(app.t("Join")) { await model.join(organisation) }
            RiskyButton(app.t("Decline"), warning: organisation.name) { await model.decline(organisation) }
        }
    }
}
