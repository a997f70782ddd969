import CollettaAPI
import CollettaModels
import SwiftUI

struct HandOverView: View {
    let model: HandOverModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            ResourceView(model.standing) { standing in
                Section {
                    PotSummary(pot: standing.pot)
                    Text(app.t("It belongs to \(standing.pot.organisation?.name ?? standing.pot.owner.name).")).aside()
                }
                if let offer = standing.offer {
                    answering(offer)
                } else if standing.pot.mayManage == true {
                    offering(to: standing.organisations)
                }
            }
        }
        .page(app.t("Hand over"))
        .reporting(model.action)
        .task { await model.standing.load() }
    }

    private var warning: String { app.t("Its money goes with it. Its new owner must agree.") }

    private func answering(_ offer: PotOffer) -> some View {
        Section {
            LabeledContent(app.t("To"), value: offer.receiver)
            LabeledContent(app.t("It holds"), value: app.t.money(offer.balance))
            LabeledContent(app.t("Offered until"), value: app.t.date(offer.expiresAt))
            if offer.mayAccept {
                Note(app.t("With its money, you take over what its givers were promised."))
                AsyncButton(app.t("Take it over")) { await model.accept() }
            } else {
                Note(app.t("It waits for their consent."))
            }
            RiskyButton(
                offer.mayAccept ? app.t("Decline") : app.t("Withdraw the offer"),
                warning: app.t("This cannot be undone.")
            ) { await model.endOffer() }
        }
    }

    @ViewBuilder private func offering(to organisations: [OrganisationLabel]) -> some View {
        Section(app.t("To a member")) {
            PersonChooser(choice: model.receiver)
            if model.receiver.chosen != nil {
                RiskyButton(app.t("Offer it"), warning: warning) { await model.offerToMember() }
            }
        }
        if !organisations.isEmpty {
            Section(app.t("To an organisation")) {
                ForEach(organisations, id: \.id) { organisation in
                    RiskyButton(organisation.name, warning: warning) { await model.offer(to: organisation) }
                }
            }
        }
    }
}
