import CollettaAPI
import Foundation
import Kernel

package struct PotCreated: Event {
    package static let kind = "pot.created"

    package var pot: ID<Pot>
    package var owner: ID<Member>
    var isWish: Bool
}

package struct PotOffered: Event {
    package static let kind = "pot.offered"

    package var pot: ID<Pot>
    package var giver: ID<Member>
    package var receivers: [ID<Member>]
}

package struct PotHandedOver: Event {
    package static let kind = "pot.handed-over"

    package var pot: ID<Pot>
    /// Absent for a member.
    package var from: ID<Organisation>?
    package var to: ID<Organisation>?
}

/// What its pot keeps of a paid gift, or the day of its payment, has changed.
package struct GiftAmended: Event {
    package static let kind = "gift.amended"

    package var gift: ID<Gift>
}

package struct PotEnded: Event {
    package enum Cause: String, Codable {
        case goalReached, deadline, closing
    }

    package static let kind = "pot.ended"

    package var pot: ID<Pot>
    package var cause: Cause
    package var raised: Int
    /// Its owners and, unless it is a secret, the person it is for.
    package var insiders: [ID<Member>]
}

/// Deleted or taken down. Its reactions run before its money goes back.
package struct PotRemoved: Event {
    package static let kind = "pot.removed"

    package var pot: ID<Pot>
}

/// Who may see it is about to change. Its reactions still find it as it was.
package struct PotAudienceChanging: Event {
    package static let kind = "pot.audience-changing"

    package var pot: ID<Pot>
}

package struct VerdictWaits: Event {
    package static let kind = "pot.verdict-waits"

    package var pot: ID<Pot>
}

package struct SurpriseRevealed: Event {
    package static let kind = "pot.revealed"

    package var pot: ID<Pot>
    package var maker: ID<Member>
    package var recipient: ID<Member>
    /// Present if it has come true.
    package var raised: Int?
    package var partner: ID<Member>?
}

package struct WishListShared: Event {
    package static let kind = "wish-list.shared"

    package var list: ID<WishList>
    package var owner: ID<Member>
    package var partner: ID<Member>
}

package struct UpdatePosted: Event {
    package static let kind = "pot.update-posted"

    package var pot: ID<Pot>
    package var update: ID<PotUpdate>
}

package struct CommentPosted: Event {
    package static let kind = "comment.posted"

    package var pot: ID<Pot>
    package var author: ID<Member>
    package var insiders: [ID<Member>]
}

package struct GiftPledged: Event {
    package static let kind = "gift.pledged"

    package var gift: ID<Gift>
    package var insiders: [ID<Member>]
}

/// A guest's gift has become a member's.
package struct GiftAdopted: Event {
    package static let kind = "gift.adopted"

    package var gift: ID<Gift>
    package var giver: ID<Member>
}

package struct GiftPaid: Event {
    package static let kind = "gift.paid"

    package var gift: ID<Gift>
    package var pot: ID<Pot>
    package var minor: Int
    package var giver: ID<Member>?
    package var isAnonymous: Bool
    /// Whether its giver was not there to see it arrive.
    package var wasAwaited: Bool
    package var insiders: [ID<Member>]
}

package struct GiftRefunded: Event {
    package static let kind = "gift.refunded"

    package var gift: ID<Gift>
    package var pot: ID<Pot>
    package var minor: Int
    package var giver: ID<Member>?
}

package struct GiftTakenBack: Event {
    package static let kind = "gift.taken-back"

    package var gift: ID<Gift>
    package var pot: ID<Pot>
    package var minor: Int
    package var insiders: [ID<Member>]
}

struct RefundAwaitsClaim: Event {
    static let kind = "refund.awaits-claim"

    var refund: ID<Refund>
}

package struct TransferSent: Event {
    package static let kind = "transfer.sent"

    package var transfer: ID<Transfer>
    package var sender: ID<Member>
    package var recipient: ID<Member>
    package var minor: Int
}

/// A member has named its account, and no settled second factor approved that.
package struct RefundWaits: Event {
    package static let kind = "refund.waits"

    var refund: ID<Refund>
    package var minor: Int
    package var giver: ID<Member>
}
