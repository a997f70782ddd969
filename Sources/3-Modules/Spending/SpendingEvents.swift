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
