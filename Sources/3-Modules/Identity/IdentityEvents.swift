import CollettaAPI
import Foundation
import Kernel

package struct MemberJoined: Event {
    package static let kind = "member.joined"

    package var member: ID<Member>
}

package struct JoinRequested: Event {
    package static let kind = "member.join-requested"

    package var request: ID<JoinRequest>
}

package struct BirthdayChanged: Event {
    package static let kind = "member.birthday-changed"

    package var member: ID<Member>
}

package struct FriendRequested: Event {
    package static let kind = "friend.requested"

    package var member: ID<Member>
    package var asker: ID<Member>
}

package struct FriendAccepted: Event {
    package static let kind = "friend.accepted"

    package var asker: ID<Member>
    package var accepter: ID<Member>
}

package struct FriendshipEnded: Event {
    package static let kind = "friend.parted"

    package var one: ID<Member>
    package var other: ID<Member>
}

package struct OrganisationFounded: Event {
    package static let kind = "organisation.founded"

    package var organisation: ID<Organisation>
}

/// Its reactions still find its owners and groups.
package struct OrganisationDeleted: Event {
    package static let kind = "organisation.deleted"

    package var organisation: ID<Organisation>
}

package struct InvitedToOrganisation: Event {
    package static let kind = "organisation.invited"

    package var organisation: ID<Organisation>
    package var member: ID<Member>
    package var inviter: ID<Member>
}

package struct OwnerSteppedDown: Event {
    package static let kind = "organisation.owner-stepped-down"

    package var organisation: ID<Organisation>
    package var member: ID<Member>
    /// An owner who stays.
    package var heir: ID<Member>
}

package struct LeftOrganisation: Event {
    package static let kind = "organisation.left"

    package var organisation: ID<Organisation>
    package var member: ID<Member>
}

package struct GroupDeleted: Event {
    package static let kind = "group.deleted"

    package var group: ID<OrganisationGroup>
    package var organisation: ID<Organisation>
}

/// It waits for one of the member's devices.
package struct ApprovalRequested: Event {
    package static let kind = "approval.requested"

    package var approval: ID<Approval>
    package var member: ID<Member>
    package var minor: Int?
}

package struct ProposalShared: Event {
    package static let kind = "proposal.shared"

    package var approval: ID<Approval>
    package var organisation: ID<Organisation>
    package var asker: ID<Member>
    package var minor: Int?
    package var receipt: ID<Receipt>?
    package var decideBy: Timestamp
}

/// Other than by its asker.
package struct ProposalEnded: Event {
    package static let kind = "proposal.ended"

    package var approval: ID<Approval>
    package var asker: ID<Member>
}

package struct OwnerReplacementStarted: Event {
    package static let kind = "organisation.owner-replacement-started"

    package var organisation: ID<Organisation>
    package var owner: ID<Member>
    package var asker: ID<Member>
}

package struct OwnerReplacementStopped: Event {
    package static let kind = "organisation.owner-replacement-stopped"

    package var organisation: ID<Organisation>
    package var asker: ID<Member>
    package var objector: ID<Member>
}

/// The server's key was replaced, and the card's codes with it.
package struct GridCardLost: Event {
    package static let kind = "member.grid-card-lost"

    package var member: ID<Member>
}

/// An operator, or the command line, has given someone a way into the member's account or taken its protection away.
package struct AccessReset: Event {
    package static let kind = "member.access-reset"

    package var member: ID<Member>
    package var resetter: ID<Member>?
}

/// A device or a grid card.
package struct SecondFactorAdded: Event {
    package static let kind = "member.second-factor-added"

    package var member: ID<Member>
}

package struct APIKeyMade: Event {
    package static let kind = "api-key.made"

    package var member: ID<Member>
}
