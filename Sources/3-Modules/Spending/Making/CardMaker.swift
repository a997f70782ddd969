import CollettaAPI
import Foundation
import Kernel

/// The part of Stripe Issuing that makes cards. Its calls block.
///
/// A call throws `IssuerRefusal` if Stripe did nothing, and any other error if that is not known.
package protocol CardMaker: Sendable {
    /// For the frames that show a number.
    var publishableKey: String? { get }
    /// What a cardholder accepts.
    var termsLink: String { get }

    /// One that was made before, although its reply may have been lost.
    func findCardholder(_ person: CardholderDetails) throws -> IssuerCardholder?
    func makeCardholder(_ person: CardholderDetails, attempt: Int) throws -> IssuerCardholder
    func updateCardholder(_ token: String, to person: CardholderDetails) throws -> IssuerCardholder
    func cardholder(_ token: String) throws -> IssuerCardholder

    /// Without a cardholder, it looks among all inactive cards.
    func findCard(_ id: ID<Card>, of cardholder: String?) throws -> IssuerCard?
    /// It starts inactive.
    func makeCard(_ id: ID<Card>, for cardholder: String, currency: Currency, attempt: Int) throws -> IssuerCard
    func card(_ token: String) throws -> IssuerCard
    func setStatus(ofCard token: String, to status: IssuerCard.Status) throws

    /// The secret with which the browser that made the nonce can read the card's number.
    func key(toCard token: String, nonce: String) throws -> String
}

package struct IssuerRefusal: Error {
    package let reason: String

    package init(reason: String) {
        self.reason = reason
    }
}

package struct CardholderDetails: StoredAsJSON, Sendable {
    package var member: ID<Member>
    package var firstName: String
    package var lastName: String
    package var email: String
    package var phone: String
    package var address: PostalAddress
    package var region: String?
    package var birthday: Day?
    package var language: String
    /// When and from where they accepted the terms.
    package var acceptedAt: Timestamp
    package var acceptedFrom: String
}

package struct IssuerCardholder: Sendable {
    let token: String
    /// While there is one, all their payments are declined.
    let disabledReason: String?

    package init(token: String, disabledReason: String?) {
        self.token = token
        self.disabledReason = disabledReason
    }
}

package struct IssuerCard: Sendable {
    package enum Status: String, Sendable {
        case active, inactive, canceled
    }

    let token: String
    let status: Status
    let brand: String?
    let last4: String?

    package init(token: String, status: Status, brand: String?, last4: String?) {
        self.token = token
        self.status = status
        self.brand = brand
        self.last4 = last4
    }
}

extension Environment {
    /// Set only where Stripe also asks about each payment, or its cards would spend unchecked.
    package var cardMaker: (any CardMaker)? {
        get { self[service: "cardMaker"] }
        set { self[service: "cardMaker"] = newValue }
    }
}
