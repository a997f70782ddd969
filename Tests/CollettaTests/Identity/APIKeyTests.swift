import CollettaAPI
import Foundation
import Testing

@testable import Kernel

extension Caller {
    func key(_ scopes: [APIScope]) async throws -> Caller {
        using(try #require(try await self(CreateAPIKey(name: "Website", scopes: scopes)).token))
    }

    func key(_ scope: APIScope) async throws -> Caller { try await key([scope]) }
}

@Suite struct APIKeyTests {
    @Test(arguments: Backend.all)
    func `a key shows its last use, is warned of, and expires although it is used`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let made = try await anna(
                CreateAPIKey(name: "Website", scopes: [.readPots], expiresAt: world.now.adding(days: 30)))
            let key = anna.using(try #require(made.token))
            let listed = try #require(try await anna(ListAPIKeys()).items.first)
            #expect(listed.token == nil && listed.lastUsedAt == nil)
            #expect(try await anna(ListSessions()).items.count == 1)

            await world.pass(days: 29)
            try await key(ListPots())
            #expect(try await anna(ListAPIKeys()).items.first?.lastUsedAt == world.now)
            #expect(await world.mail(to: "anna@example.org").contains { $0.subject.contains("expires soon") })

            try await anna(AdvanceSandboxClock(advanceSeconds: 86_400))
            #expect(await key.problem(ListPots())?.message.description == "This API key has expired, or was revoked.")
            #expect(try await anna(ListAPIKeys()).items.isEmpty)
        }
    }

    @Test func `a key is made under approval, and only its asker reads the token`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna").paired()
            let approval = try await anna.asked(CreateAPIKey(name: "Website", scopes: [.readPots, .writeTransfers]))
            #expect(approval.statement.contains("Ask to send money to members"))
            #expect(try await anna(ListAPIKeys()).items.isEmpty)

            try await anna.phone?.decide(approval, .accept)
            #expect(try await anna(GetApproval(id: approval.id)).result == nil)
            let made: APIKey = try await anna.result(of: approval)
            try await anna.using(#require(made.token))(ListPots())
        }
    }

    @Test func `a key is asked for approval where its member is not, and sees only its own approvals`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna", wallet: 1000), world.member("ben"))
            let key = try await anna.key(.writeTransfers)
            let transfer = SendTransfer(to: "ben", amount: cents(100))
            try await anna(transfer)

            let approval = try await key.asked(transfer)
            #expect(approval.statement.contains("Asked by the API key: Website"))
            #expect(try await anna.notices() == [.apiKeyMade, .approvalRequested])
            let confirmation = try await ConfirmApproval(id: approval.id, method: .email, code: anna.lastCode())
            #expect(await key.refusal(confirmation) == .forbidden)
            #expect(try await anna.key(.writeTransfers).refusal(GetApproval(id: approval.id)) == .notFound)
            #expect(try await ben.balance() == 100)

            try await anna(confirmation)
            #expect(try await (key.result(of: approval) as Transfer).amount == cents(100))
            #expect(try await ben.balance() == 200)
        }
    }

    @Test func `what a key asked for ends with it, and cannot be renewed into the member's own`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna", wallet: 1000).paired(), world.member("ben"))
            let transfer = SendTransfer(to: "ben", amount: cents(100))
            let key = try await anna.key(.writeTransfers)
            let expired = try await key.asked(transfer)
            await world.pass(seconds: 600)
            #expect(await anna.refusal(RenewApproval(id: expired.id)) == .wrongState)

            let waiting = try await key.asked(transfer)
            try await anna(RevokeAPIKey(id: #require(try await anna(ListAPIKeys()).items.first).id))
            #expect(try await anna(GetApproval(id: waiting.id)).state == .declined)

            let orphan = try await anna.key(.writeTransfers).asked(transfer)
            try await anna(EndOtherSessions())
            #expect(try await anna.phone?.decide(orphan, .accept).state == .error)
            #expect(try await ben.balance() == 0)
        }
    }

    @Test func `keys have idempotency keys and a quota of their own, and the audit log names them`() async throws {
        try await World.run(.sqlite, live: true) { world in
            let anna = try await world.member("anna")
            let (first, second) = try await (anna.key(.writePots), anna.key(.writePots))
            let pot = CreatePot(kind: .campaign, title: "A boat", goal: cents(100))
            #expect(try await first(pot, key: "1").id != second(pot, key: "1").id)
            #expect(
                try await world.treasurer(ListAuditRecords(limit: 1)).items.first?.address.contains("“Website”") == true
            )

            let statement = try await world.treasurer(UploadStatement(file: world.statement([]))).id
            let key = try await world.treasurer.key(.writeStatements)
            for _ in 0..<30 { _ = try await key.asked(ConfirmStatement(id: statement)) }
            #expect(await key.refusal(ConfirmStatement(id: statement)) == .rateLimited)
            #expect(await key.refusal(DiscardStatement(id: statement)) == .forbidden)
        }
    }

    @Test func `a key changes neither who sees a pot nor how it ends, and is given no link that outlives it`()
        async throws
    {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 900))
            let id = try await anna.wish(visibility: .friends)
            let key = try await anna.key([.readPots, .writePots])
            let soon = world.now.adding(seconds: 120)
            let changes = [
                UpdatePot(id: id, visibility: .public), UpdatePot(id: id, deadline: soon),
                UpdatePot(id: id, revealAt: soon),
                UpdatePot(id: id, goal: cents(1)), UpdatePot(id: id, allOrNothing: true),
                UpdatePot(id: id, remove: [.deadline]),
                UpdatePot(id: id, chosenFriends: ["ben"]),
            ]
            for change in changes { #expect(await key.refusal(change) == .forbidden) }
            let renamed = try await key(UpdatePot(id: id, title: "A red kite"))
            #expect(renamed.title == "A red kite" && renamed.shareLink == nil)
            let list = try await anna(CreateWishList(title: "Birthday", wishes: [id]))
            #expect(try await key(GetWishList(id: list.id)).shareLink == nil)

            let gift = try await ben.holding(anna(GetPot(id: id)).shareLink).give(100, to: id)
            #expect(try await ben(GetGift(id: gift.id)).shareKey != nil)
            #expect(try await ben.key(.readGifts)(GetGift(id: gift.id)).shareKey == nil)

            let person = try await world.treasurer(AddContact(details: ContactDetails(name: "Example Payer"))).id
            #expect(try await world.treasurer(GetContact(id: person)).link != nil)
            #expect(try await world.treasurer.key(.readPeople)(GetContact(id: person)).link == nil)
        }
    }

    @Test func `what ends a member's sign-ins ends their keys`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            let endings: [(Caller, any APIOperation)] = [
                (anna, EndOtherSessions()),
                (anna, ChangePassword(currentPassword: World.password, newPassword: "another plain orbit")),
                (world.treasurer, UpdateMember(username: "anna", isSuspended: true)),
            ]
            for (caller, ending) in endings {
                let key = try await anna.key(.readPots)
                #expect(await caller.refusal(ending) == nil)
                #expect(await key.refusal(ListPots()) == .notSignedIn)
            }
        }
    }

    @Test func `the staff's rights come only with a scope of the back office, and go with the role`() async throws {
        try await World.run(.sqlite) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            #expect(await anna.refusal(CreateAPIKey(name: "Books", scopes: [.readBooks])) == .forbidden)
            try await world.treasurer(UpdateMember(username: "anna", role: .auditor))
            try await ben.befriend(world.treasurer)
            let reported = try await ben.wish(visibility: .friends)
            try await world.treasurer(ReportPot(id: reported, reason: "Odd"))

            let key = try await anna.key([.readPots, .readBooks])
            #expect(await anna.sees(reported))
            #expect(await !key.sees(reported))
            try await key(GetBooks())
            try await world.treasurer(UpdateMember(username: "anna", role: .member))
            #expect(await key.refusal(GetBooks()) == .forbidden)
        }
    }

    @Test func `a key is not given the link that directs a refund`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            let pledge = try await world.guest.give(500, to: world.treasurer.campaign(), by: .bank)
            try await world.book(Camt.file(kind: 54, id: "one", Camt.entry("5", Camt.detail(nil, pledge.reference))))
            try await anna(AdoptGift(gift: pledge.id, key: #require(pledge.key)))
            try await world.treasurer(RefundGift(id: pledge.id))
            #expect(try await anna(GetGift(id: pledge.id)).claimLink != nil)
            #expect(try await anna.key(.readGifts)(GetGift(id: pledge.id)).claimLink == nil)
        }
    }
}
