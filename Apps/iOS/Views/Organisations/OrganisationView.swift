import CollettaAPI
import CollettaModels
import SwiftUI

struct OrganisationView: View {
    let model: OrganisationModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.organisation, retry: model.load) { organisation in
                if organisation.isInvited {
                    PlaceLink(app.t("You are invited."), symbol: "envelope", to: .spending(.organisations))
                } else {
                    content(of: organisation)
                }
            }
        }
        .page(model.organisation.value?.name ?? app.t("Organisation"))
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    @ViewBuilder private func content(of organisation: Organisation) -> some View {
        if model.isOwner { money }
        if model.showsCards { cards }
        people
        if model.showsCards && (model.isOwner || !organisation.groups.isEmpty) { groups(of: organisation) }
        PagedSection(title: app.t("Campaigns"), list: model.campaigns) { pot in
            DetailLink(title: pot.title, detail: app.t.summary(of: pot), place: .giving(.pot(pot.id)))
        }
    }

    @ViewBuilder private var money: some View {
        Section { ResourceView(model.wallet) { BalanceFace(wallet: $0).bareRow() } }
        if model.proposals.phase != .empty {
            Section(app.t("Waiting for other owners")) {
                ResourceView(model.proposals) { proposals in
                    ForEach(proposals, id: \.id) { proposal in
                        DetailLink(
                            title: proposal.title, detail: proposal.summary, place: .spending(.proposal(proposal.id)))
                    }
                }
            }
        }
        Section {
            PlaceLink(app.t("Top up"), symbol: "plus.circle", to: model.place(.topUp))
            PlaceLink(app.t("Movements"), symbol: "list.bullet", to: model.place(.wallet))
            PlaceLink(app.t("Payouts"), symbol: "banknote", to: model.place(.payouts))
            PlaceLink(app.t("Expense claims"), symbol: "doc.text", to: model.place(.claims))
        }
    }

    private var cards: some View {
        Section(app.t("Cards")) {
            CardSelectionLinks(cards: .organisation(model.id), mayControl: model.isOwner)
        }
    }

    private var people: some View {
        Section {
            PlaceLink(app.t("Members"), symbol: "person.2", to: model.place(.members))
            if model.belongs {
                PlaceLink(app.t("Claim an expense"), symbol: "camera", to: model.place(.newClaim))
                PlaceLink(app.t("Pay in from my wallet"), symbol: "wallet.pass", to: model.place(.deposit))
            }
            if model.isOwner { PlaceLink(app.t("Settings"), symbol: "gearshape", to: model.place(.settings)) }
        }
    }

    private func groups(of organisation: Organisation) -> some View {
        Section(app.t("Groups")) {
            ForEach(organisation.groups, id: \.id) { row($0) }
            if model.isOwner { PlaceLink(app.t("New group"), symbol: "plus", to: model.place(.editGroup(nil))) }
        }
    }

    @ViewBuilder private func row(_ group: OrganisationGroup) -> some View {
        let admin = group.admin.map { app.t("Admin: \($0.name)") } ?? app.t("No admin")
        if model.leads(group) {
            DetailLink(title: group.name, detail: admin, place: model.place(.group(group.id)))
        } else {
            LabeledContent(group.name, value: admin)
        }
    }
}
