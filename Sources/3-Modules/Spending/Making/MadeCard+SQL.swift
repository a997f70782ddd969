import CollettaAPI
import Foundation
import Kernel
import Storage

/// A card that is made at Stripe from here, and kept in step there.
struct MadeCardRecord: Sendable {
    enum State: String, SQLConvertible {
        /// It waits for an operator.
        case asked
        case ordered, made
    }

    var card: ID<Card>
    var state: State
    var asker: ID<Member>
    /// Stripe answers a key that it has refused in the same way again, so each refusal takes a new one.
    var refusals = 0
    /// It rises with each change, so that a job can tell that what it read at Stripe may be out of date.
    var revision = 0
    /// Whether it was last seen active at Stripe, and nothing has been sent there since.
    var isActiveThere = false
    /// Nobody sees its number before this. For two days from it, its holder needs no settled second factor.
    var vouchedAt: Timestamp?
    var note: String?
    var passHash: Data?
    var passUntil: Timestamp?
}

extension MadeCardRecord: Record {
    static let table = Table<Self>(
        "made_cards",
        blank: MadeCardRecord(card: .blank, state: .asked, asker: .blank),
        [
            .key("card_id", \.card),
            .changing("state", \.state),
            .fixed("asker_id", \.asker),
            .changing("refusals", \.refusals),
            .changing("revision", \.revision),
            .changing("is_active_there", \.isActiveThere),
            .changing("vouched_at", \.vouchedAt),
            .changing("note", \.note),
            .changing("pass_hash", \.passHash),
            .changing("pass_until", \.passUntil),
        ])
}

struct CardholderRecord: Sendable {
    enum State: String, SQLConvertible {
        /// Stripe has yet to get these details.
        case saved
        /// Stripe may have made a cardholder from them, so they cannot change until that is known.
        case sending
        case accepted, refused
    }

    var member: ID<Member>
    var state = State.saved
    var revision = 0
    var details: CardholderDetails
    var token: String?
    var note: String?
}

extension CardholderRecord: Record {
    static let table = Table<Self>(
        "cardholders",
        blank: CardholderRecord(
            member: .blank,
            details: CardholderDetails(
                member: .blank, firstName: "", lastName: "", email: "", phone: "",
                address: PostalAddress(street: "", postalCode: "", town: ""), language: "", acceptedAt: .blank,
                acceptedFrom: "")),
        [
            .key("member_id", \.member),
            .changing("state", \.state),
            .changing("revision", \.revision),
            .changing("details", \.details),
            .changing("token", \.token),
            .changing("note", \.note),
        ])
}

extension Reading {
    func order(of card: ID<Card>) throws -> MadeCardRecord? {
        try record(where: "card_id = \(card)")
    }

    func cardholder(_ member: ID<Member>) throws -> CardholderRecord? {
        try record(where: "member_id = \(member)")
    }
}

extension Writing {
    func changeOrder(of card: ID<Card>, _ change: (inout MadeCardRecord) -> Void) throws {
        var order = try self.order(of: card).orNotFound()
        change(&order)
        order.revision += 1
        try save(order)
    }
}
