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
    func authorization(_ id: String) throws -> (state: IssuerMessage, transactions: [IssuerMessage])
    /// Nil for one that moved nothing.
    func transaction(_ id: String) throws -> IssuerMessage?
    /// What Stripe has credited for a disputed transaction and taken back again, as refunds of its payment.
    func dispute(_ id: String) throws -> (transaction: String, credits: [IssuerMessage])
}

package struct SyncIssuing: BackgroundJob {
    package static let kind = "sync-issuing"
    package static let isDiscardable = false

    var subject: StripeSubject

    package func run(on stage: Stage) async throws {
        guard stage.environment.issuing != nil else { throw ServiceFailure(description: "Stripe is not set up.") }
        do {
            switch subject.kind {
            case .authorization: try await stage.issuing.syncAuthorization(subject.id)
            case .transaction: try await stage.issuing.syncTransaction(subject.id)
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
    func syncTransaction(_ id: String) async throws {
        guard let issuing = stage.environment.issuing,
            let message = try await stage.callOut({ try issuing.transaction(id) })?.checked()
        else { return }
        try await stage.write { try $0.authorizations.takeIfOurs(message) }
        if let authorization = message.authorization, message.type == .capture {
            try await syncAuthorization(authorization)
        }
    }

    /// The money goes back to whatever paid, so the disputed payment is booked first.
    func syncDispute(_ id: String) async throws {
        guard let issuing = stage.environment.issuing else { return }
        let (transaction, credits) = try await stage.callOut { try issuing.dispute(id) }
        guard !credits.isEmpty else { return }
        try await syncTransaction(transaction)
        try await stage.write { context in
            guard try !context.db.isLeftToOperator(source: transaction) else {
                return try context.stripeBalance.leaveToOperator(source: id)
            }
            for credit in credits { try context.authorizations.takeIfOurs(credit.checked(), source: id) }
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
                for transaction in transactions { try context.authorizations.takeIfOurs(transaction.checked()) }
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
    fileprivate func takeIfOurs(_ message: IssuerMessage, source: String? = nil) throws {
        let source = source ?? message.id
        guard try db.card(of: .stripe, token: message.card) != nil, try !db.isLeftToOperator(source: source) else {
            return try context.stripeBalance.leaveToOperator(source: source)
        }
        _ = try take(message, from: .stripe)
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
