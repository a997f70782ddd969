import CollettaAPI
import Foundation
import Testing

@testable import Kernel

@Suite struct WebhookTests {
    private func subscribe(_ member: Caller, to events: [EventKind] = EventKind.subscribable) async throws -> ID<
        Webhook
    > {
        try await member(CreateWebhook(url: "https://hooks.example.org/secret-path", events: events)).id
    }

    @Test(arguments: Backend.all)
    func `a webhook and the list tell the same, and nothing of what is private`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 9000))
            await world.pass()
            let cursor = try await world.treasurer(ListEvents()).items.last?.id.description
            _ = try await subscribe(world.treasurer)
            try await anna.befriend(ben)
            try await anna.befriend(world.treasurer)
            let hidden = try await [
                anna.wish(visibility: .friends), anna.campaign(visibility: .link),
                anna.wish(visibility: .public, for: "treasurer"),
            ]
            for pot in hidden { try await ben.give(100, to: pot) }
            let boat = try await anna.campaign()
            let gift = try await ben.give(2500, to: boat, anonymous: true)
            try await anna(PostUpdate(id: boat, text: "Thanks"))
            await world.pass()

            let sent = world.receivers.taken()
            #expect(sent.map(\.type) == [.potCreated, .giftPaid, .updatePosted])
            #expect(try await world.treasurer(ListEvents(cursor: cursor)).items.map(\.id) == sent.map(\.id))
            let paid = try #require(sent.first { $0.type == .giftPaid }).data
            #expect(paid.id == gift.id.description && paid.amount == cents(2500) && paid.pot?.raised == cents(2500))
            #expect(paid.gift?.anonymous == true && paid.gift?.giver == nil)
            #expect(sent.last?.data.update?.text == "Thanks")

            try await world.treasurer(TakeDownPot(id: boat))
            await world.pass()
            #expect(world.receivers.taken().map(\.type) == [.potRemoved])
            let listed = try await world.treasurer(ListEvents(cursor: cursor)).items
            #expect(listed.count == 4 && listed.allSatisfy { $0.data.pot == nil && $0.data.gift == nil })
        }
    }

    @Test func `the name on a bank transfer, which only the staff see, is not told`() async throws {
        try await World.run(.sqlite) { world in
            let pot = try await world.treasurer.campaign()
            let pledge = try await world.guest.give(500, to: pot, by: .bank)
            try await world.book(world.line(500, pledge.reference))
            #expect(try await world.treasurer(ListPotGifts(id: pot)).items.first?.name != nil)
            let gift = try #require(try await world.treasurer(ListEvents()).items.last?.data.gift)
            #expect(gift.name == nil)
        }
    }

    @Test(arguments: Backend.all)
    func `an event that is refused holds up no other, backs off, is given up after a week, and can be resent`(
        backend: Backend
    ) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna", wallet: 900)
            let pot = try await anna.campaign()
            let webhook = try await subscribe(world.treasurer, to: [.giftPaid])
            world.receivers.answer.withLock { $0 = { PostAnswer(status: $0.data.amount == cents(100) ? 500 : 204) } }
            for minor in [100, 200] { try await anna.give(minor, to: pot) }
            func log() async throws -> [WebhookDelivery] {
                try await world.treasurer(ListWebhookDeliveries(id: webhook)).items
            }

            var waits: [Int] = [0]
            for _ in 0..<11 {
                await world.pass(seconds: waits.last ?? 0)
                waits.append(try await #require(log().last?.nextAttemptAt).seconds(since: world.now))
            }
            #expect(waits == [0, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600, 3600])
            #expect(try await log().map(\.state) == [.delivered, .waiting])
            #expect(try await world.treasurer(ListWebhooks()).items.map(\.state) == [.failing])

            await world.pass(days: 7)
            #expect(try await log().map(\.state) == [.delivered, .failed])
            _ = world.receivers.taken()
            world.receivers.answer.withLock { $0 = { _ in PostAnswer(status: 200) } }
            try await world.treasurer(ResendWebhookEvents(id: webhook))
            await world.pass()
            #expect(world.receivers.taken().map(\.data.amount) == [cents(100)])
            #expect(try await world.treasurer(ListWebhooks()).items.map(\.state) == [.active])
        }
    }

    @Test func `a webhook stops with its owner's role, and loses nothing until it is resumed`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            try await world.treasurer(UpdateMember(username: "anna", role: .operator))
            let webhook = try await subscribe(anna, to: [.potCreated])
            try await world.treasurer(UpdateMember(username: "anna", role: .member))
            _ = try await anna.campaign()
            await world.pass(days: 40)
            _ = try await anna.campaign()
            await world.pass(days: 40)
            #expect(world.receivers.taken().isEmpty)
            #expect(try await world.treasurer(ListWebhooks()).items.map(\.state) == [.paused])

            try await world.treasurer(ResumeWebhook(id: webhook))
            await world.pass()
            #expect(world.receivers.taken().count == 2)
            let audit = try await world.treasurer(ListAuditRecords(limit: 100)).items.compactMap(\.input).joined()
            #expect(audit.contains("hooks.example.org") && !audit.contains("secret-path"))
        }
    }

    @Test(arguments: Backend.all)
    func `a reader who is up to date keeps a cursor, and one who has missed events is told`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            let webhook = try await subscribe(world.treasurer)
            for _ in 0..<2 { _ = try await world.treasurer.campaign() }
            let ids = try await world.treasurer(ListEvents()).items.suffix(2).map(\.id.description)
            try await world.treasurer(TestWebhook(id: webhook))
            await world.pass(days: 31)
            _ = try await world.treasurer.campaign()
            await world.pass(days: 1)
            #expect(try await world.treasurer(ListEvents(cursor: ids[1])).items.count == 1)
            #expect(await world.treasurer.problem(ListEvents(cursor: ids[0]))?.field == "cursor")
        }
    }

    @Test func `a pot that becomes public is new, and one that becomes private is gone`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            _ = try await subscribe(world.treasurer, to: [.potCreated, .potRemoved])
            let pot = try await anna.campaign(visibility: .link)
            for visibility in [Pot.Visibility.public, .link] {
                await world.pass()
                try await anna(UpdatePot(id: pot, visibility: visibility))
            }
            await world.pass()
            let sent = world.receivers.taken()
            #expect(sent.map(\.type) == [.potCreated, .potRemoved])
            #expect(sent.map { $0.data.pot?.id } == [pot, nil])
        }
    }

    @Test func `a receiver that asks for a rest gets one, and an owner's reset pauses it`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            _ = try await subscribe(world.treasurer, to: [.potCreated])
            #expect(await world.mail(to: "treasurer@example.org").last?.subject.contains("webhook") == true)
            world.receivers.answer.withLock { $0 = { _ in PostAnswer(status: 429, retryAfterSeconds: 3600) } }
            for _ in 0..<3 { _ = try await anna.campaign() }
            await world.pass()
            await world.pass(seconds: 3599)
            #expect(world.receivers.taken().count == 1)

            world.receivers.answer.withLock { $0 = { _ in PostAnswer(status: 200) } }
            await world.pass(seconds: 1)
            #expect(world.receivers.taken().count == 3)

            try await world.treasurer(CreateMemberLink(username: "treasurer", purpose: .passwordReset))
            #expect(try await world.treasurer(ListWebhooks()).items.map(\.state) == [.paused])
        }
    }

    @Test(arguments: [
        "http://hooks.example.org/", "https://127.0.0.1/", "https://localhost/", "https://[::1]/", "https://10.0.0.1/",
        "https://2130706433/", "https://intranet/", "https://user:word@hooks.example.org/", "ftp://hooks.example.org/",
        "",
    ])
    func `an address that is not public and encrypted is refused`(url: String) async throws {
        try await World.run(.sqlite) { world in
            #expect(await world.treasurer.problem(CreateWebhook(url: url, events: [.giftPaid]))?.field == "url")
        }
    }
}
