import CollettaAPI
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct ControlsModelTests {
    @Test func `each change keeps what was set elsewhere after the screen was loaded`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let club = try await anna.organisation(with: [])
            let id = try await anna(CreateCard(label: "Club", funding: .init(kind: .linked), organisation: club)).id
            let controls = ControlsModel(await TestPhone().launch(at: server, as: anna), card: id)
            await controls.load()
            var expected = CardControls(
                blocked: [.atm], days: [.monday], limits: [.init(period: .day, count: 3)], receiptDueDays: 7)
            try await anna(SetCardControls(id: id, controls: expected))
            try await anna(SetCardAlerts(card: id, alerts: CardAlerts(above: cents(500))))

            await controls.turn(.online, on: false)
            controls.newLimit = "40"
            controls.period = .day
            await controls.addLimit()
            await controls.turn(.declines, on: true)

            expected.blocked = [.atm, .online]
            expected.limits = [.init(period: .day, amount: cents(4000), count: 3)]
            #expect(try await anna(GetCard(id: id)).ownControls == expected)
            #expect(try await anna(GetCardAlerts(card: id)) == CardAlerts(above: cents(500), declines: true))
            #expect(controls.isOn(.declines) && !controls.isOn(.everyPayment))
            #expect(controls.limits.map(\.label) == ["At most €40 per day", "At most 3 payments per day"])
            #expect(controls.limits.map(\.left) == ["€40 left", "3 left"])

            await controls.remove(try #require(controls.limits.first))
            await controls.turn(.atm, on: true)
            expected.blocked = [.online]
            expected.limits = [.init(period: .day, count: 3)]
            #expect(try await anna(GetCard(id: id)).ownControls == expected)
        }
    }

    @Test func `a number of payments needs a period and a whole number`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let id = try await anna(CreateCard(label: "Mine", funding: .init(kind: .wallet))).id
            let controls = ControlsModel(await TestPhone().launch(at: server, as: anna), card: id)
            await controls.load()
            controls.countsPayments = true
            controls.newLimit = "2.5"
            await controls.addLimit()
            #expect(controls.action.error(in: "limits") == "Expected a whole number.")

            controls.newLimit = "2"
            controls.period = nil
            await controls.addLimit()
            #expect(controls.action.error(in: "limits") == "A number of payments needs a day, week or month.")

            controls.countsPayments = false
            await controls.addLimit()
            #expect(controls.limits.map(\.label) == ["At most €2 per payment"])
            #expect(controls.newLimit.isEmpty)
        }
    }

    @Test func `a holder reads the scope of each limit, and that their own has no effect`() async throws {
        try await World.serve { world, server in
            let (owner, anna) = try await (world.member("owner", name: "Olga"), world.member("anna"))
            let club = try await owner.organisation(with: [anna])
            let request = CreateCard(label: "Club", funding: .init(kind: .linked), organisation: club, holder: "anna")
            let id = try await owner(request).id
            let limits: [CardControls.Limit] = [
                .init(period: .day, amount: cents(8000)), .init(period: .month, amount: cents(50000), scope: .together),
            ]
            try await owner(SetOrganisationControls(id: club, controls: CardControls(limits: limits)))
            let app = await TestPhone().launch(at: server, as: anna)
            let controls = ControlsModel(app, card: id)
            await controls.load()
            controls.newLimit = "200"
            controls.period = .day
            await controls.addLimit()
            #expect(
                controls.notes == [
                    "“At most €200 per day” has no effect, since Olga (owner) has set “At most €80 per day for each card”."
                ])

            let card = CardModel(app, id: id)
            await card.load()
            #expect(
                card.meters.map(\.label) == [
                    "€80 per day for each card", "€500 per month for all cards together", "€200 per day",
                ])
            #expect(card.meters.last?.details.hasPrefix("Set by the holder · This card") == true)
        }
    }

    @Test func `a card from Stripe has no switch for recurring payments`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let request = CreateCard(
                label: "Mine", funding: .init(kind: .wallet), issuer: .stripe, token: "ic_fictional")
            let id = try await anna(request).id
            let controls = ControlsModel(await TestPhone().launch(at: server, as: anna), card: id)
            await controls.load()
            #expect(controls.switches.map(\.kind) == [.atm, .online, .inStore, .contactless, .abroad])
        }
    }
}
