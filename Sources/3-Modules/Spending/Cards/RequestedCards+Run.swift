import Banking
import CollettaAPI
import Cryptography
import Giving
import Identity
import Kernel
import Languages
import Storage

extension ListRequestedCards: Query {
    package func run(in context: ReadContext) throws -> Page<Card> {
        let window = try window()
        return try window.page(
            context.db.cards(where: "state = 'requested' \(window.newestFirst(by: "id"))"), key: \.id
        ) { card in
            var shown = try context.cards.outline(of: card)
            shown.token = card.token
            return shown
        }
    }
}

extension ConfirmCard: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Done {
        var card = try confirmed(in: context)
        try context.cards.confirm(&card)
        try context.db.execute("DELETE FROM made_cards WHERE card_id = \(id)")
        try context.db.save(card)
        try context.publish(CardConfirmed(card: id, holder: card.holder))
        return Done()
    }

    func confirmed(in context: WriteContext) throws -> CardRecord {
        var card = try context.cards.requested(id)
        guard try context.db.order(of: id)?.state ?? .asked == .asked else {
            throw Problem(.wrongState, "Stripe is making this card already.")
        }
        card.issuer = try context.cards.checked(issuer, for: card.funding.kind)
        card.token = try Input.cardToken(token)
        card.brand = try Input.cardText(brand, "brand", atMost: 30)
        card.last4 = try Input.last4(last4)
        return card
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        var request = try context.cards.request(Message("Confirm a card"), about: confirmed(in: context))
        request.need = .office
        return request
    }
}

extension RefuseCard: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.cards.remove(where: "id = \(context.cards.requested(id).id)")
        return Done()
    }
}
