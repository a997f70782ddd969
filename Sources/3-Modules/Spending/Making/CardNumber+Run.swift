import CollettaAPI
import Cryptography
import Identity
import Kernel
import Storage

extension ShowCardNumber: Command {
    private static let passSeconds = 300

    package var clearance: Clearance { .member(request) }

    package func run(in context: WriteContext) throws -> CardNumberAccess {
        let card = try context.madeCards.withNumberToShow(id)
        guard let order = try context.db.order(of: id) else { return context.cards.playNumber(of: card) }
        try requireMoreThanAMailbox(for: order, in: context)
        let pass = context.environment.randomness.token()
        try context.db.changeOrder(of: id) {
            $0.passHash = digest(pass)
            $0.passUntil = context.now.adding(seconds: Self.passSeconds)
        }
        return CardNumberAccess(
            card: id, issuingCard: card.token, publishableKey: context.environment.cardMaker?.publishableKey, pass: pass
        )
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let card = try context.madeCards.withNumberToShow(id)

        return ApprovalRequest(
            need: .credential, action: Message("Show a card's number"),
            terms: [Fact(Message("Card"), card.signedName, of: id.description)]
        ).withSecretResult
    }

    /// With the number, money leaves at once. So it takes what a payout takes to skip its wait.
    private func requireMoreThanAMailbox(for order: MadeCardRecord, in context: WriteContext) throws {
        guard context.installation.guardsAgainstTakeover else { return }
        if let start = order.vouchedAt {
            guard start <= context.now else {
                let time = context.language.spell(start, in: context.zone)
                throw Problem(
                    .forbidden,
                    "No device or grid card of two days' age approved this card, so its number waits until \(time).")
            }
            if context.now < start.adding(days: Takeover.waitDays) { return }
        }
        // Before anyone is asked, this runs as a rehearsal, which must pass if such an approval can follow.
        let isProven =
            try context.approval == nil
            ? context.protections.hasSettledFactor() : context.protections.isApprovedBySettledFactor()
        guard isProven else {
            throw Problem(
                .forbidden,
                "To see this number, approve with a device or a grid card that you added at least two days ago.")
        }
    }
}

/// It is a query, so that no reply with the key is kept for a repeat.
extension CreateCardKey: StagedQuery {
    package func run(on stage: Stage) async throws -> CardKey {
        let token = try await stage.read { context in
            let card = try context.madeCards.withNumberToShow(id)
            guard let order = try context.db.order(of: id), order.passHash == digest(pass), let end = order.passUntil,
                context.now < end
            else { throw Problem(.forbidden, "Ask to see the number again.") }
            return try card.token.orNotFound()
        }
        let nonce = try Input.line(nonce, "nonce", atMost: 500)
        let maker = try stage.environment.cardMaker.orNotFound()
        do {
            return CardKey(secret: try await stage.callOut { try maker.key(toCard: token, nonce: nonce) })
        } catch is IssuerRefusal {
            throw Problem(.forbidden, "Ask to see the number again.")
        } catch {
            stage.environment.log(.warning, "provider failed", ["error": "\(error)"])
            throw Problem(.unreachable, "Stripe cannot be reached just now. Try again.")
        }
    }
}

extension MadeCards {
    func hasNumberToShow(_ card: CardRecord) throws -> Bool {
        guard card.state == .active || card.state == .inactive else { return false }
        if card.issuer == .sandbox { return card.funding.kind != .linked }
        return try environment.cardMaker?.publishableKey != nil && db.order(of: card.id) != nil
    }

    /// Not even an owner sees the number of a card that another holds.
    fileprivate func withNumberToShow(_ id: ID<Card>) throws -> CardRecord {
        let card = try db.card(id)
        guard try cards.scope(of: card).roles.contains(.holder) else {
            throw Problem(.forbidden, "Only its holder can see a card's number.")
        }
        guard try hasNumberToShow(card) else { throw Problem(.wrongState, "This card has no number to show here.") }
        return card
    }
}
