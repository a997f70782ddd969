import CollettaAPI
import CollettaModels
import SwiftUI

struct OrganisationInviteView: View {
    @Bindable var model: OrganisationInviteModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            if let link = model.link {
                Note(app.t("Copy this link now: it is not shown again. It works for 14 days."))
                Text(link.absoluteString).textSelection(.enabled)
                ShareLink(app.t("Share"), item: link)
            } else {
                ways
                Section {
                    fields
                } footer: {
                    Text(app.t("They join as plain members, who neither see nor spend its money."))
                }
            }
            if model.needsAdmission {
                Note(app.t("Someone without an account first waits for those who run this site to let them in."))
            }
        }
        .page(app.t("Invite people"))
        .reporting(model.action)
        .bottomBar {
            if model.link == nil {
                PrimaryButton(model.buttonTitle, isBusy: model.action.isBusy) { await model.invite() }
            }
        }
    }

    private var ways: some View {
        Picker(app.t("Invite"), selection: $model.way) {
            Text(app.t("Member")).tag(OrganisationInviteModel.Way.member)
            Text(app.t("E-mail")).tag(OrganisationInviteModel.Way.email)
            Text(app.t("Link")).tag(OrganisationInviteModel.Way.link)
        }
        .pickerStyle(.segmented)
    }

    @ViewBuilder private var fields: some View {
        switch model.way {
        case .member: PersonChooser(choice: model.person)
        case .email:
            Field(app.t("E-mail"), $model.email, kind: .email, error: model.action.error(in: "email"))
            if !model.sendsMail { Note(app.t("This site sends no mail, so you send it from your own mailbox.")) }
        case .link:
            Field(app.t("For how many people"), $model.uses, kind: .amount, error: model.action.error(in: "uses"))
        }
    }
}
