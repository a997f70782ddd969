import CollettaAPI
import Formats
import Foundation
import Kernel
import Rails

/// An issuer's messages leave no audit record: each is kept with its payment.
extension ReceiveIssuerMessage: Runnable {
    package var clearance: Clearance { .none(because: "Its sender signs it.") }

    package func dispatch(on stage: Stage) async throws -> CardDecision {
        try WebhookSignature.check(signature ?? "", of: file, secret: stage.environment.issuerSecret.orNotFound())
        let message = try (JSON(parsing: file).decoded() as IssuerMessage).checked()
        let refusal = try await stage.write { try $0.authorizations.take(message, from: .webhook) }
        return CardDecision(approved: refusal == nil, reason: refusal?.rule, role: refusal?.role)
    }
}

extension ReceiveStripeAuthorization: Runnable {
    package var clearance: Clearance { .none(because: "Its sender signs it.") }

    package func dispatch(on stage: Stage) async throws -> StripeIssuingReply {
        let message = try stage.environment.issuing.orNotFound().request(signed: file, signature: signature ?? "")
            .checked()
        return try await stage.write { context in
            guard try context.authorizations.take(message, from: .stripe) == nil else {
                return StripeIssuingReply(approved: false)
            }
            // If this came late, Stripe has decided without it and will send no further event.
            let subject = StripeSubject(kind: .authorization, id: message.authorization ?? message.id)
            try context.enqueue(SyncIssuing(subject: subject), afterSeconds: 10)
            return StripeIssuingReply(approved: true)
        }
    }
}

extension PlayCardMessage: Command {
    package var clearance: Clearance { .none(because: "It exists only in a sandbox, for play.") }

    package func run(in context: WriteContext) throws -> CardDecision {
        let record = try context.cards.played(card)
        guard record.issuer == .sandbox else { throw Problem.invalid("card", "This card has an issuer of its own.") }
        let name = try merchant.map { try Input.cardText($0, "merchant", atMost: 100) }
        let message = try IssuerMessage(
            id: Input.cardText(id, "id", atMost: 200), type: type ?? .request, card: record.token ?? "",
            authorization: authorization.map { try Input.cardText($0, "authorization", atMost: 200) }, amount: amount,
            isFinal: isFinal,
            channel: channel ?? (authorization == nil ? .inStore : nil),
            merchant: .init(
                name: name, id: name == nil && authorization == nil ? mcc : nil, mcc: mcc,
                country: country ?? (authorization == nil ? record.country : nil)))
        let decline = try context.authorizations.take(message.checked(), from: .sandbox).map(
            context.authorizations.presented)
        return CardDecision(
            approved: decline == nil, reason: decline?.rule, role: decline?.role, explanation: decline?.explanation)
    }
}

extension IssuerMessage {
    /// Odd words about the merchant are dropped rather than refused, since the money has moved all the same.
    func checked() throws -> IssuerMessage {
        for (field, text) in [("id", id), ("authorization", authorization ?? id), ("card", card)] {
            guard (1...200).contains(text.utf8.count), text.utf8.allSatisfy({ $0 >= 0x20 }) else {
                throw Problem.invalid(field, "Use 1 to \(200) characters on one line.")
            }
        }
        guard !CardNumber.isFound(in: card) else {
            throw Problem.invalid("card", "This looks like a card's full number. Never enter that here.")
        }
        guard amount != nil || type == .reversal || type == .expiry else { throw Problem.required("amount") }
        // A request for nothing is how a merchant checks a card.
        guard ((type == .request ? 0 : 1)...Money.maximumMinor).contains(amount?.minor ?? 1) else {
            throw Problem.invalid("amount", "The amount must be more than zero.")
        }
        var message = self
        func kept(_ text: String?) -> String? { text?.cut(toScalars: 100).oneLine.nonEmpty }
        message.merchant = merchant.map { merchant in
            .init(
                name: CardNumber.isFound(in: merchant.name?.cut(toScalars: 200) ?? "") ? nil : kept(merchant.name),
                id: kept(merchant.id),
                mcc: merchant.mcc.flatMap {
                    (3...4).contains($0.utf8.count) ? Int(digits: $0.utf8)?.padded(to: 4) : nil
                },
                country: merchant.country.flatMap { try? Input.country($0, "country") })
        }
        if !(0...Money.maximumMinor).contains(merchantAmount?.minor ?? 0) { message.merchantAmount = nil }
        return message
    }
}

extension Environment {
    /// What the neutral card webhook is signed with.
    package var issuerSecret: String? {
        get { self[service: "issuerSecret"] }
        set { self[service: "issuerSecret"] = newValue }
    }
}
