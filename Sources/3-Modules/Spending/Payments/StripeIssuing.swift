import CollettaAPI
import Foundation
import Kernel
import Rails
import Storage

/// Stripe Issuing, in the words of the neutral webhook. Its calls block.
package protocol CardIssuing: Sendable {
    /// Throws a `Problem` unless the signature is right and recent. This does no I/O.
    func request(signed body: Data, signature: String) throws -> IssuerMessage
    /// As an advice of all that stands authorized, a request while it is undecided, or else an expiry, with its captures and refunds.
    func authorization(_ id: String) throws -> (state: IssuerMessage, transactions: [IssuedTransaction])
    /// Nil for one that moved nothing.
    func transaction(_ id: String) throws -> IssuedTransaction?
    /// What Stripe has credited for a disputed transaction and taken back again, as refunds of its payment.
    func dispute(_ id: String) throws -> (transaction: String, credits: [IssuerMessage])
}

/// A capture or a refund.
package struct IssuedTransaction: Sendable {
    var message: IssuerMessage
    /// By Stripe's clock.
    var createdAt: Timestamp

    package init(message: IssuerMessage, createdAt: Timestamp) {
        self.message = message
        self.createdAt = createdAt
    }
}

package struct SyncIssuing: BackgroundJob {
    package static let kind = "sync-issuing"
    package static let isDiscardable = false
    package static let queue = JobQueue.payments

    var subject: StripeSubject

    package func run(on stage: Stage) async throws {
        guard stage.environment.issuing != nil else { throw ServiceFailure(description: "Stripe is not set up.") }
        do {
            switch subject.kind {
            case .authorization: try await stage.issuing.syncAuthorization(subject.id)
            case .transaction: _ = try await stage.issuing.syncTransaction(subject.id)
            case .cardDispute: try await stage.issuing.syncDispute(subject.id)
            case .card:
                try await stage.write { try $0.madeCards.follow("issuer = 'stripe' AND token = \(subject.id)") }
            case .cardholder: try await stage.write { try $0.madeCards.follow(cardholder: subject.id) }
            case .checkout, .payment, .subscription, .invoice, .payout: break
            }
        } catch is MissingStripeObject {
            // The objects of Stripe's test events do not exist.
        }
    }
}

/// Stripe's events only say what to read again, so their order makes no difference.
extension IssuingSync {
    /// Returns whether it is in the books as a card's.
    func syncTransaction(_ id: String) async throws -> Bool {
        guard let issuing = stage.environment.issuing,
            let transaction = try await stage.callOut({ try issuing.transaction(id) })
        else { return false }
        guard try await stage.write({ try $0.authorizations.takeIfOurs(transaction) }) else { return false }
        if let authorization = transaction.message.authorization, transaction.message.type == .capture {
            try await syncAuthorization(authorization)
        }
        return true
    }

    /// The money goes back to whatever paid, so the disputed payment is booked first.
    func syncDispute(_ id: String) async throws {
        guard let issuing = stage.environment.issuing else { return }
        let (transaction, credits) = try await stage.callOut { try issuing.dispute(id) }
        guard !credits.isEmpty else { return }
        let isOurs = try await syncTransaction(transaction)
        try await stage.write { context in
            guard isOurs, try !context.db.isLeftToOperator(source: id) else {
                return try context.stripeBalance.leaveToOperator(source: id)
            }
            for credit in credits { _ = try context.authorizations.take(credit.checked(), from: .stripe) }
        }
    }

    /// What was read is dropped if the payment changed meanwhile, since it may be older than an increment.
    func syncAuthorization(_ id: String) async throws {
        guard let issuing = stage.environment.issuing else { return }
        var revision: Int?
        for _ in 0..<5 {
            let (unchecked, transactions) = try await stage.callOut { try issuing.authorization(id) }
            let state = try unchecked.checked()
            let found: Int? = try await stage.write { [revision] context in
                guard var (record, card) = try context.authorizations.find(of: state, from: .stripe) else { return nil }
                // An end is final, so it cannot be out of date.
                guard state.type != .advice || record.revision == revision ?? 0 else { return record.revision }
                try context.authorizations.report(state, on: &record, of: &card)
                for transaction in transactions { _ = try context.authorizations.takeIfOurs(transaction) }
                return nil
            }
            guard let found else { return }
            revision = found
        }
        throw ServiceFailure(description: "The authorization \(id) keeps changing.")
    }
}

extension Authorizations where DB == Writing {
    /// The operator's account at Stripe may have other cards. Their money waits for an operator, even if one is added later.
    fileprivate func takeIfOurs(_ transaction: IssuedTransaction) throws -> Bool {
        let message = try transaction.message.checked()
        if try hasTaken(message, from: .stripe) { return true }
        guard try wasInBooks(card: message.card, at: transaction.createdAt),
            try !db.isLeftToOperator(source: message.id)
        else {
            try context.stripeBalance.leaveToOperator(source: message.id)
            return false
        }
        _ = try take(message, from: .stripe)
        return true
    }

    /// The two clocks may differ by a minute.
    private func wasInBooks(card token: String, at time: Timestamp) throws -> Bool {
        let addedAt: Timestamp? = try db.value(
            "SELECT MIN(created_at) FROM cards WHERE issuer = 'stripe' AND token = \(token) AND is_confirmed = 1")
        guard let addedAt else { return false }
        return addedAt <= context.ownTime(of: time).adding(seconds: 60)
    }

    fileprivate func report(_ state: IssuerMessage, on record: inout AuthorizationRecord, of card: inout CardRecord)
        throws
    {
        let before = record.life
        guard state.type != .request else { return }
        guard state.amount?.currency ?? installation.currency == installation.currency else {
            throw ServiceFailure(description: "An authorization at Stripe is in another currency.")
        }
        record.life.take(state.type == .advice ? .report(state.amount?.minor ?? 0) : .end)
        guard record.life != before else { return }
        if record.revision == 0, state.type == .expiry { record.asked = state.amount?.minor ?? 0 }
        try book(&record, of: &card, from: before)
        if record.life.used > before.used {
            try alert(about: record, of: card, minor: record.life.used - before.used, isDeclined: false)
        }
    }
}

extension Environment {
    package var issuing: (any CardIssuing)? {
        get { self[service: "issuing"] }
        set { self[service: "issuing"] = newValue }
    }
}
