import CollettaAPI
import Foundation
import Storage
import Testing

@testable import Identity
@testable import Kernel

@Suite(.serialized) struct ApprovalTests {
    private func run(_ backend: Backend, _ scenario: (World, _ anna: Caller, Phone) async throws -> Void) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna", wallet: 100_000).paired()
            _ = try await world.member("ben")
            try await scenario(world, anna, #require(anna.phone))
        }
    }

    @Test(arguments: Backend.all)
    func `the amount sets the risk, and a new payee raises it`(backend: Backend) async throws {
        try await run(backend) { _, anna, _ in
            #expect(try await anna.asked(SendTransfer(to: "ben", amount: cents(100))).risk == .medium)
            for _ in 0..<3 { try await anna(SendTransfer(to: "ben", amount: cents(100))) }
            for (minor, risk) in [(4999, Approval.Risk.low), (5000, .medium), (9999, .medium), (10_000, .high)] {
                #expect(try await anna.asked(SendTransfer(to: "ben", amount: cents(minor))).risk == risk)
            }
        }
    }

    @Test(arguments: Backend.all)
    func `an approval that was signed just before a crash runs once afterwards`(backend: Backend) async throws {
        try await run(backend) { world, anna, phone in
            let approval = try await anna.asked(SendTransfer(to: "ben", amount: cents(2500)))
            let decision = try phone.decision(.accept, on: approval)
            // The decision's own transaction, without the step that follows it.
            let stage = Stage(dispatcher: world.dispatcher, call: phone.caller.call, route: DecideApproval.route)
            let evidence = try await decision.prepare(on: stage)
            try await stage.write { _ = try decision.run(evidence, in: $0) }
            #expect(try await anna.balance() == 100_000)

            await world.pass(seconds: 600)
            await world.pass(seconds: 600)
            #expect(try await anna(GetApproval(id: approval.id)).state == .accepted)
            #expect(try await anna.balance() == 97_500)
        }
    }

    @Test(arguments: Backend.all)
    func `a payee who swaps names with another is still the one who is paid`(backend: Backend) async throws {
        try await run(backend) { world, anna, phone in
            let (cleo, dan) = try await (world.member("cleo"), world.member("dan"))
            let approval = try await anna.asked(SendTransfer(to: "cleo", amount: cents(700)))
            try await cleo(UpdateProfile(username: "cleo2"))
            try await dan(UpdateProfile(username: "cleo"))
            try await phone.decide(approval, .accept)
            #expect(try await [cleo.balance(), dan.balance()] == [700, 0])
        }
    }

    @Test(arguments: Backend.all)
    func `a payout does not follow an account that changed after it was asked for`(backend: Backend) async throws {
        try await run(backend) { _, anna, phone in
            try await anna(SaveAccount(account: World.payer, holder: "Anna"))
            let approval = try await anna.asked(RequestPayout(amount: cents(700), purpose: "Mine"))
            try await anna(SaveAccount(account: "DE02500105170137075030", holder: "Anna"))
            #expect(try await phone.decide(approval, .accept).state == .error)
            #expect(try await anna.balance() == 100_000)
        }
    }

    @Test(arguments: Backend.all)
    func `what would be refused anyway asks for no approval`(backend: Backend) async throws {
        try await run(backend) { _, anna, phone in
            #expect(await anna.refusal(SendTransfer(to: "ben", amount: cents(100_001))) == .insufficientFunds)
            let pending = try await phone.caller(ListPendingApprovals())
            #expect(pending.items.isEmpty)
        }
    }

    @Test(arguments: Backend.all.filter { $0 != .sqlite })
    func `a full disk before the question is answered as busy`(backend: Backend) async throws {
        try await run(backend) { world, anna, _ in
            try await world.dispatcher.database.write {
                try $0.execute(
                    """
                    CREATE FUNCTION fill_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$
                    """)
                try $0.execute("CREATE TRIGGER fills_disk BEFORE UPDATE ON sessions EXECUTE FUNCTION fill_disk()")
            }
            await world.pass(seconds: 3600)
            #expect(await anna.refusal(SendTransfer(to: "ben", amount: cents(200))) == Problem.busy.code)
        }
    }

    @Test(arguments: Backend.all)
    func `where everyone is asked, a cookie alone adds no credential`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            try await world.treasurer(UpdateApprovalPolicy(asksEveryone: true))
            let approval = try await anna.asked(CreateGridCard())
            #expect(approval.methods == [.email])
            #expect(
                try await anna(ConfirmApproval(id: approval.id, method: .email, code: anna.lastCode())).state
                    == .accepted)
        }
    }

    @Test func `a cookie can neither free its username, doom a campaign, nor read a new grid card`() async throws {
        try await run(.sqlite) { world, anna, phone in
            let pot = try await anna.campaign()
            try await anna.give(900, to: pot)
            _ = try await anna.asked(UpdateProfile(username: "anna2"))
            _ = try await anna.asked(UpdatePot(id: pot, deadline: world.now.adding(seconds: 3), allOrNothing: true))

            let card = try await anna.asked(CreateGridCard())
            try await phone.decide(card, .accept)
            #expect(try await anna(GetApproval(id: card.id)).result == nil)
            #expect(try await anna(GetApproval(id: card.id, key: card.key)).result != nil)
        }
    }

    @Test func `trust covers no pot that a stranger made for the payee, and goes with the subscription`() async throws {
        try await run(.sqlite) { world, anna, _ in
            try await world.treasurer(UpdateApprovalPolicy(hasExemptions: true))
            try await anna(TrustPayee(username: "ben"))
            let surprise = try await world.member("cleo").wish(goal: 900_000, for: "ben")
            _ = try await anna.asked(GiveToPot(id: surprise, amount: cents(80_000), method: .wallet))

            try await world.treasurer(EndSubscription(username: "anna"))
            let again = anna.using(
                try await world.guest(SignIn(email: "anna@example.org", password: World.password)).token)
            #expect(try await again(GetProtection()).trustedPayees.count == 0)
        }
    }

    @Test func `a statement whose lines cancel out is signed by their size`() async throws {
        try await World.run(.sqlite) { world in
            let file = try await world.statement([world.line(5_000_000, "in"), world.line(-5_000_000, "out")])
            let approval = try await world.treasurer.paired().asked(
                ConfirmStatement(id: world.treasurer(UploadStatement(file: file)).id))
            #expect(approval.statement.contains("Amount: 50000.00 EUR"))
        }
    }

    @Test func `the SMS that activated an app approves nothing for a day`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, user) = (try await world.member("anna", wallet: 100), "anna@example.org")
            try await anna(ChangePhone(phone: "+420601000000"))
            try await world.treasurer(UpdateApprovalPolicy(asksEveryone: true))
            try await anna(ConfirmApproval(id: anna.asked(ForgetAccount()).id, method: .sms, code: anna.lastCode()))
            try await world.guest(RequestAppCode(user: user))
            try await world.guest(ActivateApp(user: user, otp: anna.lastCode(), pin: "1111", pinAgain: "1111"))
            let transfer = SendTransfer(to: "treasurer", amount: cents(1))
            #expect(try await anna.asked(transfer).methods == [.email])
            await world.pass(days: 1)
            #expect(try await anna.asked(transfer).methods == [.sms, .email])
        }
    }

    @Test func `a phone number that has never answered can be corrected by e-mail`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            try await anna(ChangePhone(phone: "+420601000000"))
            try await world.treasurer(UpdateApprovalPolicy(asksEveryone: true))
            let first = try await anna.asked(ChangePhone(phone: "+420601000001"))
            #expect(first.methods == [.sms, .email])
            let card = try await anna.asked(ForgetAccount())
            try await anna(ConfirmApproval(id: card.id, method: .sms, code: anna.lastCode()))
            #expect(try await anna(GetApproval(id: first.id)).methods == [.sms])
        }
    }

    @Test(arguments: Backend.all)
    func `a device's token moves no money and reads no profile`(backend: Backend) async throws {
        try await run(backend) { _, _, phone in
            #expect(await phone.caller.refusal(SendTransfer(to: "ben", amount: cents(1))) == .forbidden)
            #expect(await phone.caller.refusal(GetMe()) == .forbidden)
        }
    }

    @Test(arguments: Backend.all)
    func `an account is deleted only once its device agrees`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna").paired()
            let approval = try await anna.asked(DeleteAccount(currentPassword: World.password))
            #expect(await anna.refusal(GetMe()) == nil)
            #expect(try await anna.phone?.decide(approval, .accept).state == .accepted)
            #expect(await anna.refusal(GetMe()) == .notSignedIn)
        }
    }

    @Test func `another member's fresh sign-in confirms nothing, even with the approval's key`() async throws {
        try await World.run(.sqlite, live: true, outside: withoutMail) { world in
            _ = try await world.member("ben")
            try await world.askEveryone()
            await world.pass(seconds: 3600)
            let approval = try await world.treasurer.asked(CreateInvitation(role: .operator))
            let confirmation = ConfirmApproval(id: approval.id, method: .signIn, key: approval.key)
            #expect(try await world.signIn("ben").refusal(confirmation) == .forbidden)
            #expect(try await world.signIn("treasurer")(confirmation).state == .accepted)
        }
    }
}
