import CollettaAPI
import CollettaModels
import SwiftUI

struct OrganisationMemberView: View {
    @Bindable var model: OrganisationMemberModel

    @Environment(AppModel.self) private var app

    var body: some View {
        Form {
            PhaseView(model.phase, retry: model.load) {
                if let membership = model.membership {
                    PersonLink(person: membership.member)
                    if model.mayChangeRole { role(of: membership) }
                    if model.mayReplace { replacement }
                    if model.mayRemove { removal(of: membership) }
                }
            }
        }
        .disabled(model.action.isBusy)
        .page(model.membership?.member.name ?? app.t("Member"))
        .reporting(model.action)
        .task { await model.load() }
    }

    private func role(of membership: Organisation.Membership) -> some View {
        Section {
            RiskyButton(
                membership.isOwner ? app.t("Make a plain member") : app.t("Make an owner"),
                warning: membership.member.name
            ) {
                await model.setOwner(!membership.isOwner)
            }
        } footer: {
            Text(app.t("An owner can spend the organisation's money, issue cards, and name or remove other owners."))
        }
    }

    private var replacement: some View {
        Section(app.t("No longer answers?")) {
            if model.successors.isEmpty {
                Note(app.t("Invite their successor first."))
            } else {
                MemberPicker(title: app.t("Successor"), people: model.successors, username: $model.successor)
                RiskyButton(
                    app.t("Replace this owner"),
                    warning: app.t(
                        "It takes 30 days. They, the other owners and the operators are told now, and any owner can object."
                    )
                ) { await model.replace() }
                .disabled(model.successor.isEmpty)
            }
        }
    }

    @ViewBuilder private func removal(of membership: Organisation.Membership) -> some View {
        if membership.isInvited {
            RiskyButton(app.t("Revoke"), warning: membership.member.name) { await model.remove() }
        } else {
            RiskyButton(app.t("Remove"), warning: app.t("The cards of a member who is removed stop at once.")) {
                await model.remove()
            }
        }
    }
}
