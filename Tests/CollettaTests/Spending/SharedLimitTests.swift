import CollettaAPI
import Testing

@testable import Spending

/// Limits that hold for all the cards of a group or an organisation together.
@Suite(.serialized) struct SharedLimitTests {
    private func monthly(_ minor: Int, _ scope: CardControls.Limit.Scope? = nil) -> CardControls {
        CardControls(limits: [CardControls.Limit(period: .month, amount: cents(minor), scope: scope)])
    }

    private struct Team {
        let owner: Caller
        let id: ID<Organisation>

        init(in world: World) async throws {
            owner = try await world.member("anna")
            id = try await owner.organisation()
            try await owner(TopUpSandboxWallet(amount: cents(100_000), organisation: id))
        }

        func card(in group: ID<OrganisationGroup>? = nil) async throws -> ID<Card> {
            try await owner(
                CreateCard(label: "Kit", funding: Card.Funding(kind: .wallet), organisation: id, group: group)
            ).id
        }

        func pay(_ minor: Int, with card: ID<Card>, as message: String, of payment: String? = nil) async throws
            -> CardDecision
        {
            try await owner(PlayCardMessage(id: message, card: card, amount: cents(minor), authorization: payment))
        }
    }

    @Test func `a shared limit binds each card too, but not the other way round`() {
        #expect(!monthly(500, .together).loosens(monthly(500)))
        #expect(monthly(500).loosens(monthly(500, .together)))
        #expect(monthly(501, .together).loosens(monthly(500)))
        #expect(!monthly(500, .each).loosens(monthly(500)))
    }

    @Test(arguments: Backend.all)
    func `cards use up one budget to the cent, and a decline says that it is shared`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let team = try await Team(in: world)
            let (first, second) = try await (team.card(), team.card())
            #expect(try await team.pay(300, with: first, as: "a").approved)
            try await team.owner(SetOrganisationControls(id: team.id, controls: monthly(500, .together)))

            let declined = try await team.pay(201, with: second, as: "b")
            #expect(
                declined.explanation
                    == "It would exceed the amount per month for all cards together. Set by anna as owner.")
            #expect(try await team.pay(200, with: second, as: "c").approved)
            #expect(try await team.owner(GetCard(id: first)).meters.map(\.amountLeft) == [cents(0)])
            await world.pass(days: 28)
            #expect(try await team.pay(500, with: second, as: "d").approved)
        }
    }

    @Test func `a payment stays in its group's budget, until an increment brings it into the card's new group`()
        async throws
    {
        try await World.run(.sqlite) { world in
            let team = try await Team(in: world)
            let old = try await team.owner(CreateGroup(id: team.id, name: "Juniors")).id
            let new = try await team.owner(CreateGroup(id: team.id, name: "Seniors")).id
            func left() async throws -> [Int?] {
                var left: [Int?] = []
                for group in [old, new] {
                    let layers = try await team.owner(GetOrganisationControls(id: team.id, group: group)).items
                    left.append(layers.first?.meters?.first?.amountLeft?.minor)
                }
                return left
            }
            for group in [old, new] {
                try await team.owner(
                    SetOrganisationControls(id: team.id, group: group, controls: monthly(500, .together)))
            }
            let card = try await team.card(in: old)
            _ = try await team.pay(300, with: card, as: "hotel")
            try await team.owner(AssignCard(id: card, holder: "anna", group: new))
            #expect(try await left() == [200, 500])

            #expect(try await team.pay(201, with: card, as: "too much", of: "hotel").reason == .amountLimit)
            #expect(try await left() == [200, 500])
            #expect(try await team.pay(200, with: card, as: "one more night", of: "hotel").approved)
            #expect(try await left() == [500, 0])
        }
    }

    @Test func `a ceiling above a lower one is said to have no effect`() async throws {
        try await World.run(.sqlite) { world in
            let team = try await Team(in: world)
            let card = try await team.card()
            try await team.owner(SetOrganisationControls(id: team.id, controls: monthly(8000)))
            func notes(_ controls: CardControls) async throws -> [String] {
                try await team.owner(SetCardControls(id: card, role: .holder, controls: controls)).layers.flatMap {
                    $0.notes ?? []
                }
            }
            #expect(
                try await notes(monthly(20_000)) == [
                    "“At most €200 per month” has no effect, since anna (owner) has set “At most €80 per month for each card”."
                ])
            #expect(try await notes(monthly(8000)) == [])
            #expect(try await notes(CardControls(maximumPayment: cents(8001))).count == 1)
            #expect(try await notes(CardControls(limits: [.init(period: .week, amount: cents(9000))])) == [])
            #expect(
                await team.owner.refusal(SetCardControls(id: card, controls: monthly(1, .together))) == .invalidInput)
        }
    }
}
