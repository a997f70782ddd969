import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct SpendingModelTests {
    @Test func `a paired phone signs its own transfer, and one that a push leads to`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna", wallet: 5000)
            let app = await TestPhone().launch(at: server, as: anna)
            let pairing = PairingModel(app, link: nil)
            await pairing.start()
            #expect(pairing.step == .terms && pairing.action.error(in: "termsAccepted") != nil)
            pairing.acceptsTerms = true
            await pairing.start()
            pairing.code = try await anna.lastCode()
            await pairing.validate()
            #expect(pairing.step == .paired)

            let transfer = TransferModel(app)
            (transfer.to, transfer.amount) = ("treasurer", "60")
            await transfer.check()
            #expect(transfer.action.error(in: "amount")?.contains("€50") == true)
            transfer.amount = "20"
            await transfer.check()
            for decision in [Approval.Decision.decline, .accept] {
                let sending = Task { await transfer.send() }
                let sheet = try await app.sheet()
                #expect(sheet.maySign && sheet.lines.contains { $0 == ("Amount", "20.00 EUR") })
                await sheet.decide(decision)
                await sending.value
                #expect(transfer.action.failure?.kind == (decision == .accept ? nil : .notApproved))
            }
            #expect(app.me?.balance == cents(3000))

            let asked = try await anna.asked(SendTransfer(to: "treasurer", amount: cents(100)))
            let (list, pushed) = (ApprovalsModel(app), ApprovalModel(app, id: asked.id))
            await list.load()
            #expect(list.isPaired && list.pending.value?.map(\.id) == [asked.id])
            await pushed.approval.load()
            await pushed.decide(.accept)
            #expect(pushed.ending == "It has been done.")
            #expect(try await anna.balance() == 2900)
        }
    }

    @Test func `a link pairs this phone for its own member alone`() async throws {
        try await World.serve { world, server in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let link = try await anna(
                ValidatePairing(id: anna(StartPairing(termsAccepted: true)).id, code: anna.lastCode())
            ).deepLink
            for (member, expected) in [(ben, PairingModel.Step.confirmation), (anna, .paired)] {
                let pairing = PairingModel(
                    await TestPhone().launch(at: server, as: member), link: link.flatMap(URL.init(string:)))
                await pairing.pair()
                #expect(pairing.step == expected)
            }
        }
    }

    @Test func `a bank account is approved by a code, and a payout is asked for and cancelled`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let app = await TestPhone().launch(at: server, as: anna)
            let (wallet, account, request, payouts) = (
                WalletModel(app), BankAccountModel(app), NewPayoutModel(app, pot: nil), PayoutsModel(app)
            )
            await wallet.addPlayMoney()
            try await world.treasurer(UpdateApprovalPolicy(asksEveryone: true, steps: [.bankAccount]))
            await account.load()
            account.account = World.payer
            let saving = Task { await account.save() }
            let sheet = try await app.sheet()
            sheet.code = "wrong"
            await sheet.confirm()
            #expect(sheet.codeLabel == "The code from the e-mail" && sheet.action.error(in: "code") != nil)
            sheet.code = try await anna.lastCode()
            await sheet.confirm()
            await saving.value

            request.amount = "30"
            await request.request()
            #expect(request.action.error(in: "purpose") != nil)
            request.purpose = "Oars"
            await request.attachReceipt(onePixel)
            await request.request()
            await wallet.load()
            #expect(wallet.wallet.value?.held == cents(3000))
            await payouts.payouts.load()
            await payouts.cancel(try #require(payouts.payouts.items.first { $0.receipt != nil }))
            #expect(payouts.payouts.items.map(\.state) == [.cancelled])
        }
    }

    @Test func `a holder sees who locked a switch, tightens the rest, and freezes the card`() async throws {
        try await World.serve { world, server in
            let (owner, anna) = try await (world.member("owner", name: "Olga"), world.member("anna"))
            let club = try await owner.organisation(with: [anna])
            let id = try await owner(
                CreateCard(label: "Club", funding: .init(kind: .linked), organisation: club, holder: "anna")
            ).id
            try await owner(SetOrganisationControls(id: club, controls: CardControls(blocked: [.atm])))
            try await anna(SetCardControls(id: id, controls: CardControls(blockedCountries: ["US"])))
            let app = await TestPhone().launch(at: server, as: anna)
            let (controls, card, new) = (ControlsModel(app, card: id), CardModel(app, id: id), NewCardModel(app))

            await controls.load()
            #expect(controls.switches.compactMap(\.lockedBy) == ["Olga (owner)"])
            #expect(controls.switches.filter { !$0.isOn }.map(\.kind) == [.atm])
            await controls.turn(.online, on: false)
            controls.newLimit = "40"
            controls.period = .day
            await controls.addLimit()
            try await anna(PlayCardMessage(id: "1", card: id, amount: cents(1000)))
            await card.load()
            #expect(
                card.card.value?.ownControls
                    == CardControls(
                        blocked: [.online], blockedCountries: ["US"], limits: [.init(period: .day, amount: cents(4000))]
                    ))
            #expect(card.meters.map { [$0.label, $0.left] } == [["€40 per day", "€30 left"]])
            #expect(try await anna.notices().last == .cardPayment)
            await card.toggleFreeze()
            #expect(card.isFrozen && !card.mayRemove)

            new.label = "Trip"
            new.kind = .purchase
            await new.create()
            #expect(new.action.error(in: "virtual.cap") != nil)
            new.kind = .existing
            await new.create()
            #expect(new.action.error(in: "last4") != nil)
            new.kind = .everyday
            await new.create()
            #expect(try await anna(ListCards()).items.first.map { Place.spending(.card($0.id)) } == app.place)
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

    @Test func `a payout like one that the other owners agreed to is a new one`() async throws {
        try await World.serve { world, server in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            let club = try await anna.organisation(with: [ben])
            try await anna(SetOrganisationOwner(id: club, username: "ben", isOwner: true))
            try await anna(TopUpSandboxWallet(amount: cents(5000), organisation: club))
            try await anna(SetJointRule(id: club, rule: JointRule(above: cents(100), otherOwners: 1)))
            let app = await TestPhone().launch(at: server, as: anna)
            let payout = RequestPayout(
                amount: cents(1000), purpose: "Oars",
                supplier: Supplier(name: "Test Boatyard", account: "DE02120300000000202051"), organisation: club)
            for _ in 1...2 {
                let action = Action(app)
                _ = await action.send(payout)
                #expect(action.failure?.message == "Waiting for other owners")
                try await ben(AgreeToProposal(id: #require(try await ben(ListProposals(id: club)).items.first).id))
                await world.pass()
            }
            #expect(try await anna(GetWallet(organisation: club)).balance == cents(3000))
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
