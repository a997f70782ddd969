import CollettaAPI
import Cryptography
import Foundation
import Identity
import Kernel
import Languages
import Storage

extension GetRefundClaim: Query {
    package func run(in context: ReadContext) throws -> RefundClaim {
        context.refunds.claim(of: try context.refunds.refund(id, key: key))
    }
}

extension ClaimRefund: Command {
    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> RefundClaim {
        var refund = try context.refunds.refund(id, key: key)
        guard refund.awaitsClaim else { throw Problem.alreadyClaimed }
        let gift = try refund.gift.map(context.db.gift)
        // A stolen cookie opens the link too, so a member's own refund must go through their approval.
        if let giver = try gift?.giver.flatMap(context.db.person), giver.id != context.actor.id {
            throw Problem.signInRequired
        }
        let payee = try context.payees.account(account, name: holder, address: address)
        refund.iban = payee.iban
        refund.name = payee.name
        refund.address = payee.address
        if let member = context.actor.id, member == gift?.giver {
            try context.refunds.imposeWaitIfDue(on: &refund, of: member)
        }
        try context.db.save(refund)
        context.isAnonymous = gift?.isAnonymous == true
        return context.refunds.claim(of: refund)
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let refund = try context.db.refund(id)
        guard let gift = try refund.gift.map(context.db.gift), gift.giver == context.actor.id else { return nil }
        let iban = try context.payees.account(account, name: holder, address: address).iban
        return ApprovalRequest(
            need: .step(.bankAccount), action: Message("Refund of a gift"), minor: refund.amount,
            payee: .init(key: .account(iban), name: "\(iban) (\(holder))"), isPrivate: gift.isAnonymous)
    }
}

extension CreateClaimLink: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> ClaimLink {
        var refund = try context.db.refund(id)
        if refund.isWaiting(at: context.now) {
            refund.iban = nil
            refund.waitsUntil = nil
            try context.db.save(refund)
        }
        guard refund.awaitsClaim else { throw Problem.alreadyClaimed }
        return ClaimLink(link: context.refunds.claimLink(of: id))
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let isWaiting = try context.db.refund(id).isWaiting(at: context.now)
        let action =
            isWaiting
            ? Message("Drop the account that was named for a refund") : Message("Show the link that claims a refund")
        return try context.refunds.request(action, about: id).withSecretResult
    }
}

extension Refunds {
    /// The key follows from the server's secret, so the link can be shown again without being stored.
    func claimLink(of refund: ID<Refund>) -> String {
        link(.refundClaim(refund).with(["key": claimKey(of: refund)]))
    }

    private func claimKey(of refund: ID<Refund>) -> String {
        environment.secretKey.fingerprint(Data("claim \(refund)".utf8)).base64URL
    }

    fileprivate func refund(_ id: ID<Refund>, key: String) throws -> RefundRecord {
        guard secretsMatch(key, claimKey(of: id)) else { throw Problem.notFound }
        return try db.refund(id)
    }

    fileprivate func claim(of refund: RefundRecord) -> RefundClaim {
        let isOver = refund.state == .paid || refund.state == .cancelled
        return RefundClaim(
            id: refund.id, state: refund.awaitsClaim ? .waiting : isOver ? .settled : .claimed,
            amount: money(refund.amount))
    }
}

extension Refunds where DB == Writing {
    /// A refund that the card or the account would not take stays owed, and its giver is asked for another account.
    package func fail(_ id: ID<Refund>, from state: RefundRecord.State) throws {
        try db.moveRefund(id, from: state, to: .owed)
        var refund = try db.refund(id)
        refund.iban = nil
        try db.save(refund)
        if let gift = refund.gift, var payment = try db.providerPayment(ofGift: gift) {
            try chargebacks.offsetLoss(of: &payment)
        }
        try publish(RefundAwaitsClaim(refund: id))
    }

    func inviteClaim(of refund: RefundRecord) throws {
        guard refund.awaitsClaim, let gift = try refund.gift.map(db.gift) else { return }

        let letter = Letter(
            subject: Message("Where shall we send your refund?"),
            paragraphs: [
                Message(
                    "\(money(refund.amount)) of your gift goes back to you. Name a bank account for it at this private link."
                )
            ],
            link: claimLink(of: refund.id))
        if let giver = try gift.giver.flatMap(db.person) {
            try mail.send(letter, to: members.find(giver.id))
        } else if let address = gift.email {
            try mail.send(letter, to: address, in: Language.named(gift.language) ?? .english)
        }
    }

    /// As for a payout: the password alone must not send it to a thief.
    fileprivate func imposeWaitIfDue(on refund: inout RefundRecord, of member: ID<Member>) throws {
        guard installation.guardsAgainstTakeover, try !protections.isApprovedBySettledFactor() else { return }
        refund.waitsUntil = now.adding(days: Takeover.waitDays)
        try publish(RefundWaits(refund: refund.id, minor: refund.amount, giver: member))
    }

    package func request(_ action: Message, about id: ID<Refund>) throws -> ApprovalRequest {
        let refund = try db.refund(id)
        return ApprovalRequest(
            need: .office, action: action, minor: refund.amount, terms: [Fact(Message("Payee"), refund.name)])
    }
}

extension Problem {
    fileprivate static let alreadyClaimed = Problem(
        .wrongState, "This refund has a bank account already, or is settled.")
}
