import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels
@testable import Kernel
@testable import Rails

@MainActor @Suite(.serialized) struct GivingModelTests {
    /// Only starts a payment. The tests of Stripe itself go on from there.
    private struct Cards: CheckoutProvider {
        let publishableKey: String? = "pk_test"
        let fee: CardFee? = nil
        let hasWebhook = false

        func limits(in currency: Currency) -> (range: ClosedRange<Int>, step: Int) { (1...9999, 1) }
        func start(_ request: CheckoutRequest) -> (id: String, secret: String) {
            ("pi_1", request.isInApp ? "pi_1_secret" : "https://stripe.example")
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

    @Test func `a wish is made from a suggestion, edited, commented on, saved and deleted`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            _ = try await world.member("ben").wish("Red kite", goal: 1250, visibility: .public)
            let app = await TestPhone().launch(at: server, as: anna)
            let editor = PotEditorModel(app, kind: .wish)
            editor.title = "re"
            await editor.save()
            #expect(editor.action.error(in: "goal") != nil)
            await editor.suggest()
            await editor.choose(try #require(editor.suggestions.first))
            await editor.addPicture(onePixel)
            await editor.save()
            guard case .giving(.pot(let id)) = app.place else { throw Problem.notFound }

            let again = PotEditorModel(app, editing: id)
            await again.load()
            #expect((again.title, again.goal, again.pictures.count) == ("Red kite", "12.50", 1))
            again.goal = "20"
            await again.save()

            let (page, saved) = (PotModel(app, id: id), SavedModel(app))
            await page.load()
            #expect(app.t.summary(of: try #require(page.pot.value)) == "€0 of €20 · 0 people")
            page.comments.text = "Lovely"
            await page.comments.post()
            #expect(page.comments.text.isEmpty)
            await page.comments.delete(try #require(page.comments.comments.items.first))
            #expect(try await anna(ListComments(id: id)).items.count == 0)
            await page.toggleBookmark()
            await saved.pots.load()
            await saved.remove(try #require(saved.pots.items.first))
            #expect(try await anna(ListBookmarks()).items.count == 0)
            await page.delete()
            #expect(await anna.refusal(GetPot(id: id)) == .notFound)
        }
    }

    @Test func `a gift goes by wallet, bank or bitcoin, and a second tap after a lost reply gives nothing more`()
        async throws
    {
        try await World.serve { world, server in
            let (anna, pot, phone) = try await (
                world.member("anna", wallet: 5000), world.treasurer.campaign(), TestPhone()
            )
            let app = await phone.launch(at: server, as: anna)
            let give = GiveModel(app, pot: pot)
            (give.method, give.amount) = (.wallet, "12,50")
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
                guard case .giving(.gift(let id)) = app.place else { throw Problem.notFound }
                let gift = GiftModel(app, id: id)
                await gift.gift.load()
                #expect(
                    gift.qrText?.hasPrefix(method == .bank ? "BCD" : "bitcoin:") == true && !gift.instructions.isEmpty)
                await method == .bank ? gift.cancel() : gift.payWithPlayMoney()
            }
            let mine = MyGiftsModel(app)
            await mine.gifts.load()
            #expect(Set(mine.gifts.items.map(app.t.state)) == ["Paid", "Cancelled"])
            #expect(try await world.raised(pot) == 2500)
        }
    }

    @Test func `a gift by card is handed to Apple Pay with its client secret`() async throws {
        let outside: @Sendable (inout Environment) -> Void = { $0.checkout = Cards() }
        try await World.serve(outside: outside) { world, server in
            let phone = TestPhone()
            phone.hasApplePay = true
            let give = GiveModel(
                await phone.launch(at: server, as: try await world.member("anna")),
                pot: try await world.treasurer.campaign())
            (give.method, give.amount) = (.card, "5")
            await give.give()
            #expect(
                phone.payments.map { [$0.clientSecret, $0.publishableKey, $0.amount.description] } == [
                    ["pi_1_secret", "pk_test", "5.00 EUR"]
                ])
        }
    }
}
