import CollettaAPI
import Foundation
import Identity
import Kernel

extension [Part] {
    static let identityNotices: [Part] = [
        .follower(of: FriendRequested.self) { try $1.notices.notify($0.member, of: .friendRequest, by: $0.asker) },
        .follower(of: FriendAccepted.self) { try $1.notices.notify($0.asker, of: .friendAccepted, by: $0.accepter) },
        .follower(of: BirthdayChanged.self) { event, context in
            try context.reminders.remindFriends(of: event.member, birthday: context.members.find(event.member).birthday)
        },
        .follower(of: InvitedToOrganisation.self) { event, context in
            try context.notices.notify(
                event.member, of: .organisationInvitation, by: event.inviter, subject: event.organisation.description)
        },
        // A follower may be thousands of events behind, as during an import.
        .reaction(to: ApprovalRequested.self) { event, context in try context.notices.sendOn(event) },
        .follower(of: ApprovalRequested.self) { event, context in
            try context.notices.notify(
                event.member, of: .approvalRequested, minor: event.minor, approval: event.approval, isQuiet: true)
        },
        .follower(of: ProposalShared.self) { event, context in
            for owner in try context.db.owners(of: event.organisation) where owner != event.asker {
                try context.notices.notify(
                    owner, of: .agreementRequested, minor: event.minor, subject: event.approval.description)
            }
        },

        .follower(of: ProposalEnded.self) {
            try $1.notices.notify($0.asker, of: .proposalEnded, subject: $0.approval.description)
        },
    ]
}
