import CollettaAPI
import Testing

@Suite(.serialized) struct CardReceiptTests {
    /// Of the club, which has money, held by its treasurer.
    private func card(in world: World) async throws -> ID<Card> {
        try await world.book(world.line(50_000, "A grant"))
        try await world.assign(world.lastLine(), to: .ownMoney)
        return try await world.treasurer(
            CreateCard(label: "Kit", funding: Card.Funding(kind: .wallet), organisation: .club)
        ).id
    }

    private func latest(of card: ID<Card>, in world: World) async throws -> ID<CardAuthorization> {
        try #require(try await world.treasurer(ListCardAuthorizations(card: card)).items.first).id
    }

    @Test func `a later day for receipts, or none, loosens`() async throws {
        try await World.run(.sqlite) { world in
            let card = try await card(in: world)
            let owner = try await world.treasurer.paired()
            _ = try await world.dispatcher.send(
                SetCardControls(id: card, changing: CardControls(receiptDueDays: 7)), owner.call)
            _ = try await owner.asked(SetCardControls(id: card, changing: CardControls(receiptDueDays: 8)))
            _ = try await owner.asked(SetCardControls(id: card, changing: CardControls(), lift: [.receiptDueDays]))
            #expect(try await owner(GetCard(id: card)).ownControls == CardControls(receiptDueDays: 7))
        }
    }

    @Test(arguments: Backend.all)
    func `a card is declined from the instant at which a receipt is overdue, until it is there or lost`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let owner = world.treasurer
            let card = try await card(in: world)
            func check(_ id: String) async throws -> CardDecline.Rule? {
                try await owner(PlayCardMessage(id: id, card: card, amount: cents(0))).reason
            }
            try await owner(SetOrganisationControls(id: .club, controls: CardControls(receiptDueDays: 3)))
            try await owner(PlayCardMessage(id: "tape", card: card, amount: cents(900), type: .capture))
            let payment = try await latest(of: card, in: world)

            await world.pass(days: 3, seconds: -1)
            #expect(try await check("a") == nil)
            await world.pass(seconds: 1)
            #expect(try await check("b") == .receiptOverdue)
            #expect(try await owner(GetCard(id: card)).overdueReceipt == payment)

            let receipt = try await owner(UploadReceipt(file: onePixel)).id
            try await owner(AddCardReceipt(id: payment, receipt: receipt))
            #expect(try await check("c") == nil)
            try await owner(RemoveCardReceipt(id: payment, receipt: receipt))
            #expect(try await check("d") == .receiptOverdue)
            try await owner(DescribeCardPayment(id: payment, note: "Tape", isReceiptLost: true))
            #expect(
                try await owner(ListMissingReceipts(organisation: .club, isLost: true)).items.map(\.id) == [payment])
            #expect(try await check("e") == nil)
        }
    }

    @Test func `a payment that was released or refunded in full lacks no receipt`() async throws {
        try await World.run(.sqlite) { world in
            let card = try await card(in: world)
            for (name, end) in [("released", IssuerMessage.Kind.reversal), ("refunded", .refund), ("kept", .advice)] {
                try await world.treasurer(
                    PlayCardMessage(
                        id: name, card: card, amount: cents(900), merchant: name,
                        type: end == .refund ? .capture : .request))
                try await world.treasurer(
                    PlayCardMessage(id: name + " end", card: card, amount: cents(900), type: end, authorization: name))
            }
            #expect(
                try await world.treasurer(ListMissingReceipts(organisation: .club)).items.map(\.merchant.name) == [
                    "kept"
                ])
        }
    }

    @Test(arguments: Backend.all)
    func `a payment reaches the report under its last category, with its refund`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let card = try await card(in: world)
            func spending() async throws -> [[String: Int]] {
                try await world.report().spending.map { [$0.name: $0.amount.minor] }
            }
            try await world.treasurer(PlayCardMessage(id: "oars", card: card, amount: cents(900), type: .capture))
            let payment = try await latest(of: card, in: world)
            #expect(try await spending() == [["Card payments": 900]])

            try await world.treasurer(DescribeCardPayment(id: payment, category: world.category("Insurance")))
            try await world.treasurer(
                PlayCardMessage(id: "back", card: card, amount: cents(200), type: .refund, authorization: "oars"))
            #expect(try await spending() == [["Insurance": 700]])
            try await world.treasurer(DescribeCardPayment(id: payment, category: world.category("Equipment")))
            #expect(try await spending() == [["Equipment": 700]])
        }
    }
}
