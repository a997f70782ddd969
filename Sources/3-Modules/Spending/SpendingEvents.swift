import CollettaAPI
import Foundation
import Kernel

package struct CardConfirmed: Event {
    package static let kind = "card.confirmed"

    package var card: ID<Card>
    package var holder: ID<Member>
}

package struct CardAlertRaised: Event {
    package static let kind = "card.alert"

    package var payment: ID<CardAuthorization>
    /// Who has asked for it.
    package var member: ID<Member>
    package var notice: Notice.Kind
    package var minor: Int
}

/// It waits for an operator to have it made at Stripe.
package struct CardAsked: Event {
    package static let kind = "card.asked"

    package var card: ID<Card>

}

/// Stripe needs a member's details, or has refused them.
package struct CardholderWanted: Event {
    package static let kind = "cardholder.wanted"

    package var holder: ID<Member>
}

/// It waits for an owner, and its claimant has a bank account.
package struct ClaimSubmitted: Event {
    package static let kind = "claim.submitted"

    package var claim: ID<Claim>
}

package struct ClaimAnswered: Event {
    package static let kind = "claim.answered"

    package var claim: ID<Claim>
    package var state: Claim.State
}

/// It was ordered with neither a settled second factor nor a second operator, so its number is not shown yet.
package struct CardWaits: Event {
    package static let kind = "card.waits"

    package var card: ID<Card>
    /// Its holder, or the owners of its organisation.
    package var payers: [ID<Member>]
}
