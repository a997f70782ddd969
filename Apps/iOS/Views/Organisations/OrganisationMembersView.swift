import CollettaAPI
import CollettaModels
import SwiftUI

struct OrganisationMembersView: View {
    let model: OrganisationMembersModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            ResourceView(model.organisation, retry: model.load) { organisation in
                ForEach(model.replacements, id: \.owner.id) { warning(about: $0) }
                Section {
                    ForEach(organisation.members, id: \.member.id) { row(of: $0) }
                }
                if model.isOwner {
                    PagedSection(title: app.t("Open invitations"), list: model.invitations) { invitationRow($0) }
                }
                if model.mayLeave { leaving }
            }
        }
        .page(app.t("Members"))
        .reporting(model.action)
        .bottomBar {
            if model.isOwner {
                PrimaryButton(app.t("Invite people")) { app.show(.spending(.organisation(model.id, .invite))) }
            }
        }
        .task { await model.load() }
        .refreshable { await model.load() }
    }

    private func warning(about replacement: OwnerReplacement) -> some View {
        Section(replacement.owner.name) {
            Note(model.warning(about: replacement), tone: .warning)
            AsyncButton(app.t("Object")) { await model.object(to: replacement) }
        }
    }

    @ViewBuilder private func row(of membership: Organisation.Membership) -> some View {
        if model.mayManage(membership) {
            let part = OrganisationPart.member(username: membership.member.username)
            NavigationLink(value: Place.spending(.organisation(model.id, part))) { label(of: membership) }
        } else {
            label(of: membership)
        }
    }

    private func label(of membership: Organisation.Membership) -> some View {
        let person = membership.member
        return HStack {
            PersonLabel(name: person.name, username: person.username, photo: person.photo)
            Spacer()
            Text(model.roles(of: membership)).aside()
        }
    }

    private func invitationRow(_ invitation: OrganisationInvitation) -> some View {
        HStack {
            VStack(alignment: .leading, spacing: 2) {
                Text(model.title(of: invitation))
                Text(model.details(of: invitation)).aside()
            }
            Spacer()
            RiskyButton(app.t("Revoke"), warning: model.title(of: invitation)) { await model.revoke(invitation) }
                .buttonStyle(.borderless)
        }
    }

    private var leaving: some View {
        RiskyButton(app.t("Leave this organisation"), warning: app.t("The cards that you hold here stop at once.")) {
            await model.leave()
        }
    }
}
