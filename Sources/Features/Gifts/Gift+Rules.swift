import CollettaAPI
import Foundation

/// A gift with everything that is stored about it. `Context.presented` decides what a reader gets of this.
struct GiftRecord: Sendable {
    var id: ID<Gift>
    var pot: ID<Pot>
    var giver: ID<Member>?
    var method: Gift.Method
    var state: Gift.State = .pending
    var amount: Int
    var refunded = 0
    var isAnonymous = false
    var createdAt: Timestamp
    var paidAt: Timestamp?
    /// Its place in its pot's list, which is by time of payment, from the moment that the pot got it.
    var position: ID<Gift>?
    /// For a pledge: what was promised.
    var pledged: Int?
    /// For a further payment with a pledge's reference: that pledge.
    var pledge: ID<Gift>?
    /// The hash of the key in a guest's private link.
    var keyHash: Data?
    var name: String?
    var email: String?
    /// Who the bank says sent it. Only the staff see these.
    var senderName: String?
    var senderAccount: String?
    var message: String?
    /// Of the mail to a guest.
    var language: String?

    /// What its pot has from it.
    var kept: Int { position == nil ? 0 : amount - refunded }

    /// Who it counts as in the number of givers. Guests are told apart by their bank account or their pledge.
    var giverKey: String { giver?.description ?? "guest " + (senderAccount ?? order.description) }

    /// Whether it is a pledge that no money has arrived for.
    var awaitsMoney: Bool { pledged != nil && (state == .pending || state == .cancelled) }

    /// The gift that was asked for, of which this may be a further payment.
    var order: ID<Gift> { pledge ?? id }

    /// Whether its money comes after it is made.
    var isPaidLater: Bool { pledged != nil || method == .card || method == .bitcoin }

    /// Another gift in the same name: people pay twice, or every month.
    func further(id: ID<Gift>, at now: Timestamp) -> GiftRecord {
        GiftRecord(
            id: id, pot: pot, giver: giver, method: method, amount: amount, isAnonymous: isAnonymous, createdAt: now,
            pledge: self.id, name: name, email: email, language: language)
    }

    mutating func addRefund(_ minor: Int) {
        refunded += minor
        state = refunded == amount ? .refunded : .paid
    }

    /// Back to how it was before its money was booked.
    mutating func unpay() {
        state = pledged == nil ? .cancelled : .pending
        amount = pledged ?? amount
        (refunded, paidAt, position, senderName, senderAccount) = (0, nil, nil, nil, nil)
    }
}

extension Input {
    static func giftMessage(_ text: String?) throws -> String? {
        try paragraphs(text, "message", atMost: 500).nonEmpty
    }
}
