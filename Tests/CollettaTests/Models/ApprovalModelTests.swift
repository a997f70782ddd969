import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct ApprovalModelTests {
    private let transfer = SendTransfer(to: "treasurer", amount: cents(100))

    @Test func `a phone that is not signed in pairs by another's renewed QR code, and approves until it is revoked`()
        async throws
    {
        try await World.serve { world, server in
            let anna = try await world.member("anna", wallet: 500)
            let tablet = await TestPhone().launch(at: server, as: anna)
            let showing = PairAnotherModel(tablet)
            showing.acceptsTerms = true
            await showing.start()
            showing.code = try await anna.lastCode()
            #expect(showing.playMessage?.contains(showing.code) == true)
            await showing.validate()
            let stale = try #require(showing.link)
            await world.pass(seconds: 301)
            await showing.follow()
            #expect(showing.pairing?.state == .expired && showing.link == nil)
            await showing.renew()
            let link = try #require(showing.link)

            let phone = TestPhone()
            let app = await phone.launch(at: server)
            let late = PairingModel(app, link: URL(string: stale))
            await late.load()
            #expect(late.action.failure?.code == .invalidLink)
            #expect(app.mayShow(.account(.pairing(link: URL(string: link)))))
            let following = Task { await showing.follow() }
            let pairing = PairingModel(app, link: URL(string: link))
            await pairing.load()
            #expect(pairing.member?.username == "anna")
            await pairing.pair()
            await following.value
            #expect(showing.pairing?.device?.name == "Test phone")

            let asked = try await anna.asked(transfer)
            let list = ApprovalsModel(app)
            await list.load()
            #expect(list.pending.value?.map(\.id) == [asked.id])
            let pushed = ApprovalModel(app, id: asked.id)
            await pushed.load()
            #expect(pushed.gist?.amount == "1.00 EUR" && pushed.gist?.payee?.contains("Treasurer") == true)
            #expect(pushed.maySign && !pushed.mayAnswer)
            await pushed.decide(.accept)
            #expect(try await anna.balance() == 400)

            let protection = ProtectionModel(tablet)
            await protection.load()
            #expect(protection.isSafe)
            let device = try #require(protection.devices.value?.first)
            let revoking = Task { await protection.revoke(device) }
            let sheet = try await tablet.sheet()
            await sheet.remind(by: .device)
            #expect(sheet.awaitsAnotherDevice && sheet.confirmation == "Your devices have been notified.")
            let revocation = ApprovalModel(app, id: try #require(sheet.approval.value?.id))
            await revocation.load()
            await revocation.decide(.accept)
            await revoking.value
            #expect(protection.devices.phase == .empty)
            await list.load()
            #expect(!app.isPaired && phone.secrets[.deviceToken] == nil)
        }
    }

    @Test func `a paired phone approves while locked, and approves its own member's sign-in alone`() async throws {
        try await World.serve { world, server in
            let web = try await world.member("anna", wallet: 500)
            try await world.member("ben").paired()
            let app = await TestPhone().launch(at: server, as: try await world.signIn("anna"))
            try await app.becomeDevice(of: web)
            try await app.choosePIN("2468")
            app.lock()

            let asked = try await web.asked(transfer)
            app.open(path: "/approvals/\(asked.id)")
            #expect(app.place == .account(.approval(asked.id)) && app.mayShow(.account(.approval(asked.id))))
            let pushed = ApprovalModel(app, id: asked.id)
            await pushed.load()
            await pushed.decide(.decline)
            #expect(pushed.ending == "Nothing was done. If you did not ask for it, change your password.")
            #expect(app.stage == .locked)

            try await world.treasurer(UpdateApprovalPolicy(steps: [.signIn]))
            let signingIn = Task { await app.typePassword(of: "ben") }
            let bens = try await app.sheet()
            #expect(bens.awaitsAnotherDevice && !bens.maySign)
            await bens.cancel()
            await signingIn.value
            #expect(app.stage == .locked)
            try await app.approveInSheet { await app.typePassword(of: "anna") }
            #expect(app.me?.username == "anna")
        }
    }

    @Test func `an expired approval is renewed in its sheet, once, and its step goes on`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna", wallet: 500)
            let app = await TestPhone().launch(at: server, as: anna)
            try await app.becomeDevice(of: anna)
            let grid = GridCardModel(app)

            for renews in [false, true] {
                let making = Task { await grid.make() }
                let sheet = try await app.sheet()
                await world.pass(seconds: 301)
                await sheet.load()
                #expect(sheet.mayRenew && sheet.ending == "It has expired. Nothing was done.")
                if renews {
                    await sheet.renew()
                    #expect(sheet.isPending && !sheet.mayRenew)
                    await sheet.decide(.accept)
                } else {
                    sheet.close()
                }
                await making.value
                #expect(grid.hasCard == renews && app.approval == nil)
            }
            let lines = try #require(grid.table).split(separator: "\n")
            #expect(lines.count == 9 && lines.allSatisfy { $0.count == 33 })
        }
    }

    @Test func `a grid card or a new code approves trusted payees, and a withdrawn step does nothing`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let app = await TestPhone().launch(at: server, as: anna)
            let grid = GridCardModel(app)
            await grid.make()
            let rows = try #require(grid.card?.rows)
            @MainActor func answer(_ sheet: ApprovalModel) throws -> String {
                try #require(sheet.approval.value?.gridPositions).map { position in
                    let name = Array(position.utf8)
                    return rows[Int(name[1]) - 49][Int(name[0]) - 65]
                }.joined()
            }

            let trusted = TrustedPayeesModel(app)
            trusted.text = "treasurer"
            await trusted.search()
            let treasurer = try #require(trusted.matches.first)
            let withdrawn = Task { await trusted.trust(treasurer) }
            try await app.sheet().cancel()
            await withdrawn.value
            #expect(trusted.action.failure?.kind == .notApproved)
            #expect(try await anna(GetProtection()).trustedPayees.isEmpty)

            trusted.account = World.payer
            let trusting = Task { await trusted.trustAccount() }
            let sheet = try await app.sheet()
            await sheet.choose(.grid)
            #expect(sheet.codeLabel?.hasSuffix("of your grid card") == true)
            sheet.code = try answer(sheet)
            await sheet.confirm()
            await trusting.value
            let payee = try #require(trusted.payees.value?.first)
            #expect(payee.iban == World.payer)
            let removing = Task { await trusted.remove(payee) }
            let mailed = try await app.sheet()
            mailed.code = try await anna.lastCode()
            await mailed.confirm()
            await removing.value
            #expect(trusted.payees.phase == .empty)

            try await anna(TopUpSandboxWallet(amount: cents(100)))
            let payment = ApprovalModel(app, id: try await anna.asked(transfer).id)
            await payment.load()
            #expect(payment.typedMethods == [.grid, .email] && payment.typedMethod == .email)
            await payment.remind(by: .email)
            payment.code = try await anna.lastCode()
            #expect(payment.playMessage?.contains(payment.code) == true)
            await payment.confirm()
            #expect(payment.ending == "It has been done.")

            let voiding = Task { await grid.remove() }
            let last = try await app.sheet()
            last.code = try answer(last)
            await last.confirm()
            await voiding.value
            #expect(!grid.hasCard && grid.table == nil)
        }
    }
}
