import CollettaAPI
import Foundation
import Kernel

/// A gift with everything that is stored about it. `Context.presented` decides what a reader gets of this.
package struct GiftRecord: Sendable {
    package var id: ID<Gift>
    package var pot: ID<Pot>
    package var giver: ID<Member>?
    package var method: Gift.Method
    /// The name of its rail. A gift that an operator has recorded has none.
    package var rail: String?
    package var state: Gift.State = .pending
    package var amount: Int
    package var refunded = 0
    package var isAnonymous = false
    package var createdAt: Timestamp
    package var paidAt: Timestamp?
    /// Its place in its pot's list, which is by time of payment, from the moment that the pot got it.
    package var position: ID<Gift>?
    /// For a pledge: what was promised.
    package var pledged: Int?
    /// For a further payment with a pledge's reference: that pledge.
    package var pledge: ID<Gift>?
    /// The hash of the key in a guest's private link.
    var keyHash: Data?
    package var name: String?
    package var email: String?
    /// Who the bank says sent it. Only the staff see these.
    package var senderName: String?
    package var senderAccount: String?
    var message: String?
    /// Of the mail to a guest.
    var language: String?
    /// Of the share link that its giver came by.
    var shareKey: String?
    /// What its pot was called then, which its receipt keeps if that link is voided.
    var seenTitle: String?
    package var isStandingOrder = false
    /// Whether a guest gets its pot's updates by mail.
    var getsUpdates = false
    /// Whether it was made as a guest, and taken into an account since.
    var isAdopted = false

    /// A pledge that is older shows nowhere, though its money still counts if it comes.
    static let freshPledgeDays = 14

    package init(
        id: ID<Gift>, pot: ID<Pot>, giver: ID<Member>? = nil, method: Gift.Method, rail: String? = nil,
        state: Gift.State = .pending, amount: Int, refunded: Int = 0, isAnonymous: Bool = false, createdAt: Timestamp,
        paidAt: Timestamp? = nil, position: ID<Gift>? = nil, pledged: Int? = nil, pledge: ID<Gift>? = nil,
        keyHash: Data? = nil, name: String? = nil, email: String? = nil, senderName: String? = nil,
        senderAccount: String? = nil, message: String? = nil, language: String? = nil
    ) {
        self.id = id
        self.pot = pot
        self.giver = giver
        self.method = method
        self.rail = rail
        self.state = state
        self.amount = amount
        self.refunded = refunded
        self.isAnonymous = isAnonymous
        self.createdAt = createdAt
        self.paidAt = paidAt
        self.position = position
        self.pledged = pledged
        self.pledge = pledge
        self.keyHash = keyHash
        self.name = name
        self.email = email
        self.senderName = senderName
        self.senderAccount = senderAccount
        self.message = message
        self.language = language
    }

    /// What its pot has from it.
    package var kept: Int { position == nil ? 0 : amount - refunded }

    /// Who it counts as in the number of givers. Guests are told apart by their bank account or their pledge.
    var giverKey: String { giver?.description ?? "guest " + (senderAccount ?? order.description) }

    /// Whose wallet a refund may go to. A guest's link is enough to adopt a gift, and must not redirect its money.
    package var walletHolder: ID<Member>? { isAdopted ? nil : giver }

    /// The gift that was asked for, of which this may be a further payment.
    package var order: ID<Gift> { pledge ?? id }

    var isThroughProvider: Bool { rail != nil && method != .wallet && method != .bank }

    /// Whether its money comes after it is made.
    var isPaidLater: Bool { pledged != nil || isThroughProvider }

    /// Whether its giver is not there when its money arrives, as they are at a checkout.
    var isAwaited: Bool { pledge != nil || (rail != nil && method != .wallet && method != .card) }

    /// Another gift in the same name: people pay twice, or every month.
    func further(id: ID<Gift>, at now: Timestamp) -> GiftRecord {
        var further = GiftRecord(
            id: id, pot: pot, giver: giver, method: method, rail: rail, amount: amount, isAnonymous: isAnonymous,
            createdAt: now, pledge: self.id, name: name, email: email, language: language)
        further.shareKey = shareKey
        further.seenTitle = seenTitle
        further.isAdopted = isAdopted
        return further
    }

    package mutating func addRefund(_ minor: Int) {
        refunded += minor
        state = refunded == amount ? .refunded : .paid
    }

    /// Back to how it was before its money was booked.
    package mutating func unpay() {
        state = pledged == nil ? .cancelled : .pending
        amount = pledged ?? amount
        refunded = 0
        paidAt = nil
        position = nil
        senderName = nil
        senderAccount = nil
    }
}

extension Input {
    static func giftMessage(_ text: String?) throws -> String? {
        try paragraphs(text, "message", atMost: 500).nonEmpty
    }
}
