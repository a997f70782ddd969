import CollettaAPI
import Foundation
import Kernel

/// Stripe has news of a card that it issued.
package struct IssuingChanged: Event {
    package static let kind = "stripe.issuing-changed"

    package var subject: StripeSubject
}

/// Money at a provider whose gift the books do not know, since a restore has lost it. Its rail tells of each once.
package struct StrayPaymentFound: Event {
    package static let kind = "payment.stray"

    /// The name of its rail's account.
    package var provider: String
    /// The provider's own.
    package var id: String
    /// Below zero for money that went back.
    package var minor: Int
    package var day: Day
    /// What an operator can find it by at the provider.
    package var details: String
}
