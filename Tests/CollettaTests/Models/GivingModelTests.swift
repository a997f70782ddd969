import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels
@testable import Kernel
@testable import Rails

@MainActor @Suite(.serialized) struct GivingModelTests {
    /// Only starts a payment. The tests of Stripe itself go on from there.
    private struct Cards: CheckoutProvider {
        var publishableKey: String? = "pk_test"
        let fee: CardFee? = CardFee(basisPoints: 0, fixedMinor: 25)
        let hasWebhook = false

        func limits(in currency: Currency) -> (range: ClosedRange<Int>, step: Int) { (1...9999, 1) }
        func start(_ request: CheckoutRequest) -> (id: String, secret: String) {
            ("pi_\(request.gift)", request.isInApp ? "pi_1_secret" : "https://stripe.example")
        }
        func close(checkout: String) {}
        func stop(subscription: String) {}
        func refund(_ amount: Money, of payment: String, as id: ID<Refund>) -> CheckoutPayment.Refund? { nil }
        func event(signed body: Data, signature: String) throws -> StripeEvent { throw Problem.notFound }
        func events(since time: Timestamp) -> [StripeEvent] { [] }
        func funds(in currency: Currency) -> StripeFunds { StripeFunds(payments: 0, available: 0, issuing: nil) }
        func transactions(since time: Timestamp) -> [StripeTransaction] { [] }
        func paymentID(behind source: String) -> String? { nil }
        func order(ofInvoicePaidBy payment: String) -> ID<Gift>? { nil }
        func paymentsWithPendingRefunds(since time: Timestamp) -> [String] { [] }
        func payment(_ id: String) throws -> CheckoutPayment { throw MissingStripeObject() }
        func news(of subject: StripeSubject) throws -> CheckoutNews { throw MissingStripeObject() }
        func payout(_ id: String) -> Money? { nil }
    }

    @Test func `a gift goes by wallet, bank or bitcoin, and a second tap after a lost reply gives nothing more`()
        async throws
    {
        try await World.serve { world, server in
            let (anna, pot, phone) = try await (
                world.member("anna", wallet: 5000), world.clubCampaign(), TestPhone()
            )
            let app = await phone.launch(at: server, as: anna)
            let give = GiveModel(app, pot: pot)
            (give.method, give.amount) = (.wallet, "12,50")
            #expect(give.buttonLabel == "Give €12.50 now")
            phone.network.fail(.lostReply)
            await give.give()
            #expect(give.action.failure?.kind == .noNetwork)
            let reopened = GiveModel(app, pot: pot)
            (reopened.method, reopened.amount) = (.wallet, "12.5")
            await reopened.give()
            #expect(app.me?.balance == cents(3750))

            for method in [GiveToPot.Method.bank, .bitcoin] {
                (give.method, give.amount) = (method, "12,50")
                await give.give()
                let gift = try await app.shownGift()
                #expect(
                    gift.qrText?.hasPrefix(method == .bank ? "BCD" : "bitcoin:") == true && !gift.instructions.isEmpty)
                await method == .bank ? gift.cancel() : gift.payWithPlayMoney()
            }
            #expect(try await world.raised(pot) == 2500)

            try await world.treasurer(MarkDonations(id: pot, isDonation: true))
            try await world.treasurer(IssueYearlyReceipts(year: 2027))
            await world.pass()
            let mine = MyGiftsModel(app)
            await mine.load()
            #expect(Set(mine.gifts.items.map(app.t.state)) == ["Paid", "Cancelled"])
            #expect(mine.receiptYears == [2027])
            let yearly = YearlyReceiptModel(app, year: 2027)
            await yearly.receipt.load()
            #expect(yearly.receipt.value?.total == cents(2500))
            let issued = try #require(mine.donationReceipts.items.first)
            let receipt = DonationReceiptModel(app, id: issued.id, key: nil)
            await receipt.file.load()
            #expect(receipt.file.value?.prefix(4) == Data("%PDF".utf8))
        }
    }

    @Test func `the offered amounts suit the currency, and a wish offers what it lacks`() async throws {
        try await World.serve { world, server in
            let app = await TestPhone().launch(at: server)
            let wish = GiveModel(app, pot: try await world.treasurer.wish(goal: 3000))
            await wish.load()
            #expect(wish.presets.map(\.label) == ["€10", "€25", "All €30"])

            let campaign = GiveModel(app, pot: try await world.treasurer.campaign())
            await campaign.load()
            #expect(campaign.presets.map(\.amount) == ["10", "25", "50", "100"])
            let yen = try #require(Currency("JPY"))
            campaign.pot.value?.goal = Money(minor: 500_000, currency: yen)
            #expect(campaign.presets.map(\.amount) == ["1000", "2500", "5000", "10000"])
        }
    }

    @Test func `a gift by card opens Checkout in the browser, unless the app has Apple Pay`() async throws {
        let outside: @Sendable (inout Environment) -> Void = { $0.checkout = Cards() }
        try await World.serve(outside: outside) { world, server in
            let phone = TestPhone()
            let app = await phone.launch(at: server, as: try await world.member("anna"))
            let give = GiveModel(app, pot: try await world.treasurer.campaign())
            #expect(give.methods.contains(.card))
            (give.method, give.amount) = (.card, "5")
            await give.give()
            #expect(app.externalLink?.absoluteString == "https://stripe.example")
            #expect(phone.payments.isEmpty)
            let waiting = try await app.shownGift()
            #expect(waiting.checkoutLink == app.externalLink)

            app.externalLink = nil
            phone.hasApplePay = true
            (give.amount, give.coversFee) = ("5", true)
            await give.workOutFee()
            #expect(give.buttonLabel == "Give €5.25 by card")
            await give.give()
            let handed = phone.payments.map { [$0.clientSecret, $0.publishableKey, $0.amount.description] }
            #expect(handed == [["pi_1_secret", "pk_test", "5.25 EUR"]])
            #expect(app.externalLink == nil)
        }
    }

    @Test func `an Apple Pay sheet that does not appear ends the wait`() async throws {
        let absent = PaymentSheet()
        var failure: Problem?
        do { _ = try await absent.outcome { false } } catch { failure = error as? Problem }
        #expect(failure == PaymentSheet.unavailable)

        let shown = PaymentSheet()
        let isPaid = try await shown.outcome {
            shown.finish(.success(true))
            shown.finish(.success(false))
            return true
        }
        #expect(isPaid)
    }

    @Test func `where Apple Pay cannot start, its gift is withdrawn and the next try goes to the browser`() async throws
    {
        let outside: @Sendable (inout Environment) -> Void = { $0.checkout = Cards(publishableKey: nil) }
        try await World.serve(outside: outside) { world, server in
            let (anna, phone) = (try await world.member("anna"), TestPhone())
            phone.hasApplePay = true
            let app = await phone.launch(at: server, as: anna)
            let give = GiveModel(app, pot: try await world.treasurer.campaign())
            (give.method, give.amount) = (.card, "5")
            await give.give()
            #expect(give.action.failure != nil && !give.action.isBusy && !give.usesApplePay)
            await give.give()
            #expect(app.externalLink?.absoluteString == "https://stripe.example")
            let states = try await anna(ListMyGifts()).items.map(\.state)
            #expect(Set(states) == [.pending, .cancelled])
        }
    }

    @Test func `a guest pays outside the app, finds the gift again, stops it, and takes it into a new account`()
        async throws
    {
        try await World.serve { world, server in
            let (pot, phone) = (try await world.treasurer.campaign(), TestPhone())
            let app = await phone.launch(at: server)
            let give = GiveModel(app, pot: pot)
            await give.load()
            #expect(give.isGuest && !give.methods.contains(.wallet))
            (give.method, give.amount, give.isMonthly) = (.card, "7", true)
            (give.guestName, give.guestEmail) = ("Greta", "greta@example.org")
            await give.give()
            let waiting = try await app.shownGift()
            let id = try #require(waiting.gift.value).id
            let key = try #require(waiting.key)
            #expect(waiting.isPending)

            try await world.guest(FinishPlayCheckout(id: id, key: key))
            try app.tap("https://give.example.org/gifts/\(id)?key=\(key)")
            #expect(app.paths[app.tab]?.count == 1)
            await waiting.follow()
            #expect(waiting.gift.value?.state == .paid && waiting.gift.value?.name == "Greta")

            await world.pass(days: 30)
            let relaunched = await phone.launch()
            let mine = MyGiftsModel(relaunched)
            await mine.load()
            #expect(mine.guestGifts.value?.map(\.id) == [id])
            let gift = GiftModel(relaunched, id: id)
            await gift.load()
            #expect(gift.furtherPayments.items.map(\.amount) == [cents(700)])
            await gift.setUpdates(isOn: false)
            await gift.stopMonthly()
            #expect(gift.gift.value?.getsUpdates == false && gift.gift.value?.card?.monthly == .stopped)

            let adopted = MyGiftsModel(await phone.launch(as: try await world.member("greta")))
            await adopted.load()
            #expect(adopted.gifts.items.count == 2 && adopted.guestGifts.phase == .empty)
        }
    }

    @Test func `an owner hides a pledge and refunds a gift, for which its guest names an account`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let pot = try await anna.campaign()
            let guest = await TestPhone().launch(at: server)
            let give = GiveModel(guest, pot: pot)
            (give.method, give.amount) = (.bank, "20")
            await give.give()
            let gift = try await guest.shownGift()
            let reference = try #require(gift.gift.value).reference
            try await world.book(world.line(2000, reference, from: nil))
            try await world.guest.give(900, to: pot, by: .bank)

            let app = await TestPhone().launch(at: server, as: anna)
            let gifts = PotGiftsModel(app, pot: pot)
            await gifts.load()
            await gifts.dismiss(try #require(gifts.pledges.items.first))
            #expect(try await anna(ListPledges(id: pot)).items.count == 0)
            gifts.beginRefund(of: try #require(gifts.gifts.items.first))
            #expect(gifts.refundAmount == "20")
            gifts.refundAmount = "5"
            await gifts.refund()
            let money = PotMoneyModel(app, pot: pot)
            await money.load()
            #expect(money.statistics.value?.balance == cents(1500) && money.maySpend)
            #expect(money.entries.items.map(\.amount.minor) == [-500, 2000])

            await gift.load()
            guard case .refund(let refund, let key)? = gift.refundPlace else { throw Problem.notFound }
            let claim = RefundClaimModel(guest, id: refund, key: key)
            (claim.account, claim.holder) = (World.payer, "Greta Guest")
            await claim.send()
            #expect(claim.claim.value?.state == .claimed)

            let mine = MyGiftsModel(guest)
            mine.forgetGuestGifts()
            await mine.load()
            #expect(mine.isEmpty)
        }
    }

    @Test func `a reminder's link shows what dues are open, and how to pay them`() async throws {
        try await World.serve { world, server in
            try await world.person("Anna Lang", email: "anna@example.org")
            try await world.treasurer(RemindOfDues(id: world.ask(6000)))
            let letter = try #require(await world.mail(to: "anna@example.org").first)
            let words = letter.text.split(whereSeparator: \.isWhitespace).map(String.init)
            let app = await TestPhone().launch(at: server)
            try app.tap(words.first { $0.contains("/dues/") })
            guard case .dues(let person, let key)? = app.givingPlace else { throw Problem.notFound }
            let dues = OwnDuesModel(app, person: person, key: key)
            await dues.dues.load()
            #expect(dues.transfer?.amount == cents(6000) && !dues.instructions.isEmpty && !dues.mayChooseFamily)
        }
    }
}
