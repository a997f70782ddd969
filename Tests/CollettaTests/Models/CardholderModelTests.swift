import CollettaAPI
import Testing

@testable import CollettaModels
@testable import Kernel
@testable import Spending

@MainActor @Suite struct CardholderModelTests {
    @Test func `a card that Stripe is to make asks its holder for their details, once`() async throws {
        let withIssuer: @Sendable (inout Environment) -> Void = { $0.cardMaker = SilentIssuer() }
        try await World.serve(outside: withIssuer) { world, server in
            let anna = try await world.member("anna", name: "Anna Marie Example")
            let app = await TestPhone().launch(at: server, as: anna)
            let new = NewCardModel(app)
            new.label = "Mine"
            #expect(new.outlook == "Stripe makes it for you.")
            await new.create()
            #expect(app.place == .spending(.cardholder))

            let details = CardholderModel(app)
            await details.load()
            #expect(details.firstName == "Anna Marie" && details.lastName == "Example" && details.terms != nil)
            details.phone = "+420 601 234 567"
            details.address = AddressDraft(PostalAddress(street: "Seeweg 1", postalCode: "10115", town: "Berlin"))
            await details.save()
            #expect(details.action.error(in: "termsAccepted") != nil)
            details.acceptsTerms = true
            await details.save()
            #expect(try await anna(GetCardholder()).address.town == "Berlin")

            let cards = try await anna(ListCards()).items
            let card = CardModel(app, id: try #require(cards.first).id)
            await card.load()
            #expect(card.remarks.map(\.text) == ["Stripe is making it."] && card.mayEditDetails)
        }
    }
}

/// Makes the installation one that issues cards, and never answers.
private struct SilentIssuer: CardMaker {
    struct NoAnswer: Error {}

    let publishableKey: String? = nil
    let termsLink = "https://issuer.example.org/terms"

    func findCardholder(_ person: CardholderDetails) throws -> IssuerCardholder? { throw NoAnswer() }
    func makeCardholder(_ person: CardholderDetails, attempt: Int) throws -> IssuerCardholder { throw NoAnswer() }
    func updateCardholder(_ token: String, to person: CardholderDetails) throws -> IssuerCardholder { throw NoAnswer() }
    func cardholder(_ token: String) throws -> IssuerCardholder { throw NoAnswer() }
    func findCard(_ id: ID<Card>, of cardholder: String?) throws -> IssuerCard? { throw NoAnswer() }
    func card(_ token: String) throws -> IssuerCard { throw NoAnswer() }
    func setStatus(ofCard token: String, to status: IssuerCard.Status) throws { throw NoAnswer() }
    func key(toCard token: String, nonce: String) throws -> String { throw NoAnswer() }

    func makeCard(_ id: ID<Card>, for cardholder: String, currency: Currency, attempt: Int) throws -> IssuerCard {
        throw NoAnswer()
    }
}
