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
            await transfer.payee.choose(username: "treasurer")
            transfer.amount = "60"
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
            let made = try #require(payouts.payouts.items.first)
            #expect(made.receipt != nil && app.place == .spending(.payout(made.id)))
            let payout = PayoutModel(app, id: made.id)
            await payout.load()
            #expect(payout.mayCancel && payout.officeLink == nil)
            await payout.cancel()
            #expect(payout.outlook == "The money is available again." && !payout.mayCancel)
            #expect(try await anna(GetPayout(id: made.id)).state == .cancelled)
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

    @Test func `an owner tops up the organisation, keeps its account's address, and pays a supplier again`()
        async throws
    {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let club = try await anna.organisation()
            let address = PostalAddress(street: "Seeweg 1", postalCode: "10115", town: "Berlin", country: "DE")
            try await anna(SaveAccount(account: World.payer, holder: "A club", organisation: club, address: address))
            let app = await TestPhone().launch(at: server, as: anna)
            let wallet = WalletModel(app, of: club)
            await wallet.addPlayMoney()
            #expect(wallet.wallet.value?.balance == cents(10_000) && app.me?.balance == cents(0))

            let account = BankAccountModel(app, of: club)
            await account.load()
            account.holder = "The rowing club"
            await account.save()
            let saved = try await anna(GetSavedAccount(organisation: club))
            #expect(saved.holder == "The rowing club" && saved.address == address)

            let supplier = Supplier(name: "Test Boatyard", account: "DE02120300000000202051")
            try await anna(RequestPayout(amount: cents(100), purpose: "Oars", supplier: supplier, organisation: club))
            let request = NewPayoutModel(app, pot: nil, organisation: club)
            await request.load()
            request.isToSupplier = true
            request.choose(try #require(request.earlierSuppliers.first))
            request.amount = "20"
            request.purpose = "Varnish"
            await request.request()
            let payouts = PayoutsModel(app, of: club)
            await payouts.payouts.load()
            #expect(payouts.payouts.items.map(\.name) == ["Test Boatyard", "Test Boatyard"])
            #expect(try await anna(GetWallet(organisation: club)).balance == cents(7900))
        }
    }

    @Test func `the address of a page leads to its screen`() throws {
        let places: [String: SpendingPlace?] = [
            "/cards": .cards(.own),
            "/cards?organisation=o&group=g": .cards(.group(ID("g"), ID("o"))),
            "/cards/new?organisation=o": .newCard(.organisation(ID("o"))),
            "/cards/c": .card(ID("c")),
            "/card-controls?card=c": .controls(.card(ID("c"))),
            "/card-payments/p": .cardPayment(ID("p")),
            "/cardholder": .cardholder,
            "/claims/new?pot=p": .newClaim(ID("p")),
            "/claims/c": .claim(ID("c")),
            "/payouts/p": .payout(ID("p")),
            "/bank-account?organisation=o": .organisation(ID("o"), .bankAccount),
            "/wallet?organisation=o": .organisation(ID("o"), .wallet),
            "/organisations": .organisations,
            "/organisations/o/members": .organisation(ID("o"), .members),
            "/proposals/p": .proposal(ID("p")),
            "/join?invitation=t": .joinOrganisation(token: "t"),
            "/stay-owner?token=t": .stayOwner(token: "t"),
            "/cards/c/number": nil,
            "/card-controls": nil,
            "/wallet": nil,
        ]
        for (path, place) in places {
            let link = try #require(URL(string: "https://give.example.org" + path))
            #expect(SpendingPlace(link) == place, "\(path)")
        }
    }
}
