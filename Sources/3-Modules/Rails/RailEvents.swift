import CollettaAPI
import Foundation
import Kernel

/// Stripe has news of a card that it issued.
package struct IssuingChanged: Event {
    package static let kind = "stripe.issuing-changed"

    package var subject: StripeSubject
}

/// Money at a provider that nothing in the books accounts for, such as a gift that a restore has lost. It is told once.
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
    /// For money in the balance that this issuer's cards spend from.
    package var issuer: Card.Issuer?
}
