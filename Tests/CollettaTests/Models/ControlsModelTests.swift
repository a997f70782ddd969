import CollettaAPI
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct ControlsModelTests {
    @Test func `each change keeps what was set elsewhere after the screen was loaded`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let club = try await anna.organisation(with: [])
            let id = try await anna(CreateCard(label: "Club", funding: .init(kind: .linked), organisation: club)).id
            let app = await TestPhone().launch(at: server, as: anna)
            let controls = ControlsModel(app, card: id)
            let limit = LimitRuleModel(app, on: .card(id))
            let times = TimesRuleModel(app, on: .card(id))
            await controls.load()
            await limit.load()
            await times.load()
            var expected = CardControls(
                blocked: [.atm], days: [.friday], limits: [.init(period: .day, count: 3)], receiptDueDays: 7)
            try await anna(SetCardControls(id: id, controls: expected))

            await controls.turn(.online, on: false)
            limit.limit = "40"
            limit.period = .day
            await limit.save()
            times.set(.monday, isChosen: true)
            times.limitsHours = true
            times.until = TimesRuleModel.date(atMinute: 17 * 60 + 30)
            await times.save()

            let (start, end) = (try #require(TimeOfDay("08:00")), try #require(TimeOfDay("17:30")))
            expected.blocked = [.atm, .online]
            expected.limits = [.init(period: .day, amount: cents(4000), count: 3)]
            expected.days = [.monday, .friday]
            expected.hours = CardControls.Hours(from: start, until: end)
            #expect(try await anna(GetCard(id: id)).ownControls == expected)
            await controls.load()
            #expect(controls.limits.map(\.label) == ["At most €40 per day", "At most 3 payments per day"])
            #expect(controls.limits.map(\.left) == ["€40 left", "3 left"])
            #expect(controls.summary(of: .times) == "Only: Monday, Friday · Only from 08:00 to 17:30")

            await controls.remove(try #require(controls.limits.first))
            await controls.turn(.atm, on: true)
            let receipts = ReceiptRuleModel(app, on: .card(id))
            await receipts.load()
            #expect(receipts.days == "7")
            receipts.days = ""
            await receipts.save()
            expected.blocked = [.online]
            expected.limits = [.init(period: .day, count: 3)]
            expected.receiptDueDays = nil
            #expect(try await anna(GetCard(id: id)).ownControls == expected)
        }
    }

    @Test func `a number of payments needs a period and a whole number`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let id = try await anna(CreateCard(label: "Mine", funding: .init(kind: .wallet))).id
            let limit = LimitRuleModel(await TestPhone().launch(at: server, as: anna), on: .card(id))
            await limit.load()
            limit.countsPayments = true
            limit.limit = "2.5"
            await limit.save()
            #expect(limit.error == "Expected a whole number." && !limit.hasScope)

            limit.limit = "2"
            limit.period = nil
            await limit.save()
            #expect(limit.error == "A number of payments needs a day, week or month.")

            limit.countsPayments = false
            await limit.save()
            #expect(try await anna(GetCard(id: id)).ownControls == CardControls(maximumPayment: cents(200)))
        }
    }

    @Test func `an owner, a group admin and a holder each tighten, and see who locked what`() async throws {
        try await World.serve { world, server in
            let owner = try await world.member("owner", name: "Olga")
            let admin = try await world.member("admin", name: "Adam")
            let anna = try await world.member("anna")
            let club = try await owner.organisation(with: [admin, anna])
            let group = try await owner(CreateGroup(id: club, name: "Juniors", admin: "admin")).id
            let request = CreateCard(
                label: "Club", funding: .init(kind: .linked), organisation: club, holder: "anna", group: group)
            let id = try await owner(request).id

            let owners = await TestPhone().launch(at: server, as: owner)
            let whole = ControlsModel(owners, on: .organisation(club))
            await whole.load()
            await whole.turn(.atm, on: false)
            let daily = LimitRuleModel(owners, on: .organisation(club))
            daily.limit = "80"
            daily.period = .day
            daily.scope = .each
            await daily.save()

            let admins = await TestPhone().launch(at: server, as: admin)
            let refused = ControlsModel(admins, on: .organisation(club))
            await refused.load()
            #expect(refused.phase.failureKind == .refused)
            let juniors = ControlsModel(admins, on: .group(group, club))
            await juniors.load()
            #expect(juniors.roles == [.groupAdmin])
            await juniors.turn(.abroad, on: false)
            let budget = LimitRuleModel(admins, on: .group(group, club))
            budget.limit = "500"
            await budget.save()

            let annas = await TestPhone().launch(at: server, as: anna)
            let own = LimitRuleModel(annas, on: .card(id))
            own.limit = "200"
            own.period = .day
            await own.save()
            let controls = ControlsModel(annas, card: id)
            await controls.load()
            #expect(controls.switches.compactMap(\.lockedBy) == ["Olga (owner)", "Adam (group admin)"])
            #expect(
                controls.notes == [
                    "“At most €200 per day” has no effect, since Olga (owner) has set “At most €80 per day for each card”."
                ])
            let card = CardModel(annas, id: id)
            await card.load()
            #expect(
                card.meters.map(\.label) == [
                    "€80 per day for each card", "€500 per month for all cards together", "€200 per day",
                ])
            #expect(!card.mayRemove && !card.maySwitch && !card.mayAssign)

            let asHolder = ControlsModel(owners, card: id)
            await asHolder.load()
            #expect(asHolder.roles == [.owner, .groupAdmin, .holder])
            asHolder.role = .holder
            #expect(asHolder.limits.map(\.label) == ["At most €200 per day"])
            await asHolder.turn(nil, on: false)
            #expect(try await anna(GetCard(id: id)).ownControls.isFrozen == true)

            try await owner(UpdateGroup(id: group, name: "Juniors"))
            await juniors.turn(.abroad, on: true)
            #expect(juniors.editor.action.failure?.kind == .refused)
        }
    }

    @Test func `merchants and countries are picked by name, and tried before they are saved`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let id = try await anna(CreateCard(label: "Mine", funding: .init(kind: .linked))).id
            try await anna(PlayCardMessage(id: "1", card: id, amount: cents(1000), channel: .online, mcc: "7995"))
            try await anna(PlayCardMessage(id: "2", card: id, amount: cents(500), channel: .inStore, mcc: "5411"))
            let app = await TestPhone().launch(at: server, as: anna)

            let merchants = CategoriesRuleModel(app, blocking: true, on: .card(id))
            await merchants.load()
            let gambling = try #require(merchants.options.first { $0.name == "Gambling" })
            merchants.set(gambling.category, isChosen: true)
            await merchants.tryOut()
            #expect(
                merchants.editor.trialSummary
                    == "It would have declined 1 of 2 payments, worth €10. Nothing is saved yet.")
            #expect(try await anna(GetCard(id: id)).layers.isEmpty)
            merchants.codes = "54"
            await merchants.save()
            #expect(merchants.error == "Expected a category such as 5411, 3000-3299 or gambling.")
            merchants.codes = "3000-3299"
            await merchants.save()

            let countries = CountriesRuleModel(app, blocking: false, on: .card(id))
            await countries.load()
            countries.search = "AUSTRI"
            countries.add(try #require(countries.matches.first))
            await countries.save()
            let stored = try await anna(GetCard(id: id)).ownControls
            #expect(Set((stored.blockedCategories ?? []).map(\.description)) == ["gambling", "3000-3299"])
            #expect(stored.allowedCountries == ["AT"])

            let controls = ControlsModel(app, card: id)
            await controls.load()
            #expect(controls.summary(of: .allowedCountries) == "Only in: Austria")
            #expect(!controls.rules.contains(.receipts))
            let again = CountriesRuleModel(app, blocking: false, on: .card(id))
            await again.load()
            again.remove(try #require(again.chosen.first))
            await again.save()
            await controls.tryOut(without: .inStore)
            #expect(controls.editor.trial?.declined == 2)
            #expect(try await anna(GetCard(id: id)).ownControls.allowedCountries == nil)
        }
    }

    @Test func `an owner's alerts on all cards are saved one by one, and one leads to its payment`() async throws {
        try await World.serve { world, server in
            let (owner, anna) = try await (world.member("owner"), world.member("anna"))
            let club = try await owner.organisation(with: [anna])
            let request = CreateCard(label: "Club", funding: .init(kind: .linked), organisation: club, holder: "anna")
            let id = try await owner(request).id
            let app = await TestPhone().launch(at: server, as: owner)
            let alerts = CardAlertsModel(app, for: .organisation(club))
            await alerts.load()
            try await owner(SetCardAlerts(organisation: club, alerts: CardAlerts(nearLimit: true)))

            await alerts.turn(.declines, on: true)
            await alerts.turn(.kind(.abroad), on: true)
            alerts.threshold = "50"
            await alerts.saveThreshold()
            let expected = CardAlerts(kinds: [.abroad], above: cents(5000), nearLimit: true, declines: true)
            #expect(try await owner(GetCardAlerts(organisation: club)) == expected)
            #expect(alerts.isOn(.nearLimit) && !alerts.isOn(.everyPayment) && alerts.isThresholdSaved)

            try await anna(PlayCardMessage(id: "1", card: id, amount: cents(6000)))
            let notices = try await owner(ListNotifications()).items
            let payments = try await owner(ListCardAuthorizations(card: id)).items
            app.open(path: try #require(notices.first).path)
            let payment = try #require(payments.first)
            #expect(app.place == .spending(.cardPayment(payment.id)))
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
            #expect(controls.switches.compactMap(\.kind) == [.atm, .online, .inStore, .contactless, .abroad])
        }
    }
}
