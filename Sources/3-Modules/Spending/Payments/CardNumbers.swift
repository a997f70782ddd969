import CollettaAPI
import Formats
import Kernel
import Storage

extension Authorizations {
    /// An issuer's id, or a keyed hash of one that looks like a card's number. A refusal would lose its payment.
    ///
    /// The hash is in letters alone, so that it never looks like a number itself.
    func withoutCardNumber(_ id: String) -> String {
        guard CardNumber.isFound(in: id) else { return id }
        let letters = fingerprint("issuer's id " + id).map { UInt8(ascii: "a") + $0 % 26 }
        return "hidden-" + String(decoding: letters, as: UTF8.self)
    }
}

/// Hides those that 0.1 stored. A migration could not, since it has no key, and so it leaves this job.
///
/// It runs whole before the server takes a message, or the repeat of an old one would count as new.
struct HideStoredCardNumbers: DatabaseJob {
    static let kind = "hide-stored-card-numbers"

    func run(in context: WriteContext) throws {
        var last = ""
        while true {
            let references: [String] = try context.db.values(
                "SELECT reference FROM issuer_references WHERE reference > \(last) ORDER BY reference LIMIT 1000")
            guard let end = references.last else { return }
            for reference in references {
                try hideMerchant(ofPaymentAt: reference, in: context)
                try hide(reference, in: context)
            }
            last = end
        }
    }

    private func hide(_ reference: String, in context: WriteContext) throws {
        let parts = reference.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
        let hidden = parts.map(context.authorizations.withoutCardNumber).joined(separator: "\n")
        guard hidden != reference else { return }
        try context.db.execute("UPDATE issuer_references SET reference = \(hidden) WHERE reference = \(reference)")
    }

    private func hideMerchant(ofPaymentAt reference: String, in context: WriteContext) throws {
        guard let payment = try context.db.authorization(referredToAs: reference), let id = payment.merchant.id else {
            return
        }
        let hidden = context.authorizations.withoutCardNumber(id)
        guard hidden != id else { return }
        try context.db.execute("UPDATE authorizations SET merchant_id = \(hidden) WHERE id = \(payment.id)")
        try context.db.execute("UPDATE cards SET merchant = \(hidden) WHERE id = \(payment.card) AND merchant = \(id)")
    }
}
