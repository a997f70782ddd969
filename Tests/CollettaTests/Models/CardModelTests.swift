import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct CardModelTests {
    @Test func `a card is registered, deactivated, activated, paid with and removed`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let app = await TestPhone().launch(at: server, as: anna)
            let new = NewCardModel(app)
            await new.load()
            new.label = "Travel"
            new.kind = .purchase
            await new.create()
            #expect(new.action.error(in: "virtual.cap") != nil)
            new.kind = .existing
            await new.create()
            #expect(new.action.error(in: "last4") != nil && new.source == .ownBank)
            new.last4 = "4242"
            await new.create()
            let cards = CardsModel(app)
            await cards.load()
            let made = try #require(cards.cards.items.first)
            #expect(made.last4 == "4242" && made.funding.kind == .linked && cards.mayAdd)
            #expect(app.place == .spending(.card(made.id)))

            let card = CardModel(app, id: made.id)
            let terminal = TerminalModel(app, card: made.id)
            terminal.amount = "12"
            await card.load()
            await card.setActive(false)
            await terminal.pay()
            #expect(!card.isActive && terminal.outcome?.tone == .danger)
            await card.setActive(true)
            await terminal.pay()
            #expect(terminal.outcome?.text == "Approved")

            let payments = CardPaymentsModel(app, of: .own)
            await payments.load()
            #expect(payments.payments.items.map(\.state) == [.settled, .declined])
            #expect(payments.categories.map(\.label) == ["Groceries"])
            payments.filter.state = .declined
            await payments.load()
            #expect(payments.payments.items.count == 1 && payments.summary == nil)

            await card.remove()
            #expect(app.place == nil)
            #expect(try await anna(GetCard(id: made.id)).state == .removed)
        }
    }

    @Test func `an owner issues a virtual card to a member, and gives it to another`() async throws {
        try await World.serve { world, server in
            let (owner, anna, ben) = try await (world.member("owner"), world.member("anna"), world.member("ben"))
            let club = try await owner.organisation(with: [anna, ben])
            let group = try await owner(CreateGroup(id: club, name: "Juniors")).id
            let app = await TestPhone().launch(at: server, as: owner)
            let new = NewCardModel(app, among: .group(group, club))
            await new.load()
            #expect(new.organisation?.people.count == 3)
            new.kind = .purchase
            new.label = "Tickets"
            new.cap = "60"
            new.lastDay = world.now.adding(days: 9).date
            new.holder = "anna"
            await new.create()
            let held = try await anna(ListCards()).items
            let made = try #require(held.first)
            #expect(made.virtual?.cap == cents(6000) && made.virtual?.use == .once && made.group?.id == group)

            let annas = await TestPhone().launch(at: server, as: anna)
            let (list, card) = (CardsModel(annas, of: .organisation(club)), CardModel(annas, id: made.id))
            await list.load()
            await card.load()
            await card.showNumber()
            #expect(!list.mayAdd && card.playDetails.first?.value.hasPrefix("0000") == true)

            let assignment = CardAssignmentModel(app, card: made.id)
            await assignment.load()
            #expect(assignment.holder == "anna")
            assignment.holder = "ben"
            await assignment.save()
            let moved = try await ben(GetCard(id: made.id))
            #expect(moved.roles == [.holder] && moved.group?.id == group)
        }
    }

    @Test func `a late receipt stops the card until it is added or marked as lost`() async throws {
        try await World.serve { world, server in
            let (owner, anna) = try await (world.member("owner"), world.member("anna"))
            let club = try await owner.organisation(with: [anna])
            try await owner(TopUpSandboxWallet(amount: cents(5000), organisation: club))
            let request = CreateCard(label: "Club", funding: .init(kind: .wallet), organisation: club, holder: "anna")
            let id = try await owner(request).id
            try await owner(SetOrganisationControls(id: club, controls: CardControls(receiptDueDays: 2)))
            try await anna(PlayCardMessage(id: "1", card: id, amount: cents(1000)))
            await world.pass(days: 3)
            let app = await TestPhone().launch(at: server, as: anna)
            let (wallet, list) = (WalletModel(app), MissingReceiptsModel(app, of: .own))
            await wallet.load()
            await list.load()
            #expect(wallet.lacksReceipts)

            let payment = CardPaymentModel(app, id: try #require(list.missing.items.first).id)
            await payment.load()
            #expect(payment.remarks.map(\.text) == ["The card is frozen until this receipt is there."])
            await payment.addReceipt(onePixel)
            let receipt = try #require(payment.details.value?.receipts.first)
            let viewer = TillReceiptModel(app, id: receipt)
            await viewer.file.load()
            #expect(viewer.file.value?.content == onePixel && !payment.mayMarkLost)
            #expect(try await anna(GetCard(id: id)).overdueReceipt == nil)

            await payment.remove(receipt)
            await payment.markReceiptLost()
            #expect(payment.action.error(in: "note") == "Say what was bought, since the receipt is lost.")
            payment.note = "Rope"
            await payment.markReceiptLost()
            payment.note = "Rope and tape"
            await payment.saveNote()
            await list.load()
            #expect(list.missing.phase == .empty && payment.isNoteSaved)
            #expect(list.lost.items.map(\.note) == ["Rope and tape"])
        }
    }

    @Test func `a freeze takes effect after a lost reply, and keeps controls that were set elsewhere`() async throws {
        try await World.serve { world, server in
            let (anna, phone) = (try await world.member("anna"), TestPhone())
            let id = try await anna(CreateCard(label: "Mine", funding: .init(kind: .wallet))).id
            let app = await phone.launch(at: server, as: anna)
            let card = CardModel(app, id: id)
            phone.network.fail(.lostReply)
            _ = try? await app.send(SetCardControls(id: id, controls: CardControls(isFrozen: true)))
            await card.load()
            #expect(card.isFrozen)
            await card.toggleFreeze()
            await card.toggleFreeze()
            #expect(try await anna(GetCard(id: id)).isFrozen)

            try await anna(SetCardControls(id: id, controls: CardControls(blocked: [.atm])))
            await card.toggleFreeze()
            #expect(try await anna(GetCard(id: id)).ownControls == CardControls(blocked: [.atm]))
        }
    }

    @Test func `a virtual card past its last day shows as expired, and a removed one cannot be removed`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let virtual = Card.Virtual(cap: cents(500), expiresAt: world.now.adding(days: 1), use: .many)
            let id = try await anna(CreateCard(label: "Trip", funding: .init(kind: .wallet), virtual: virtual)).id
            await world.pass(days: 2)
            let app = await TestPhone().launch(at: server, as: anna)
            let card = CardModel(app, id: id)
            await card.load()
            #expect(card.card.value.flatMap(app.state) == "Expired" && card.mayRemove)
            try await anna(RemoveCard(id: id))
            await card.load()
            #expect(card.card.value.flatMap(app.state) == "Removed" && !card.mayRemove)
        }
    }
}
