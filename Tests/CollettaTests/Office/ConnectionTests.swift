import CollettaAPI
import Foundation
import Networking
import Office
import Providers
import Storage
import Synchronization
import Testing

@testable import Kernel

@Suite struct ConnectionTests {
    private static let secret = "the relay's own secret"
    private static let mail = ConnectMail(
        host: "mail.invalid", port: 587, username: "club", password: secret, sender: "office@example.org")

    private func state(of service: ServiceConnection.Service, in world: World) async throws -> ServiceConnection.State?
    {
        try await world.treasurer(ListConnections()).items.first { $0.service == service }?.state
    }

    private func takesCards(_ world: World) async throws -> Bool {
        try await world.guest(GetInstallation()).giftMethods.contains(.card)
    }

    private func addOperator(to world: World) async throws -> Caller {
        let second = try await world.member("second")
        try await world.treasurer(UpdateMember(username: "second", role: .operator))
        return second
    }

    private func mailedToken(in world: World, by connector: PlayedConnector) async -> String {
        await world.pass()
        return linkToken(connector.mail(through: "mail.invalid").last { $0.text.contains("?token=") }?.text)
    }

    @Test func `a stored password goes only where it went before`() async throws {
        let connector = PlayedConnector()
        try await World.run(.sqlite, live: true, outside: connector.outside) { world in
            try await world.treasurer(Self.mail)
            var same = Self.mail
            same.password = nil
            same.sender = "treasurer@example.org"
            try await world.treasurer(same)

            var others = [same, same, same, same]
            others[0].host = "other.invalid"
            others[1].port = 25
            others[2].username = "other"
            others[3].encryption = .tls
            for other in others { #expect(await world.treasurer.problem(other)?.field == "password") }
            let logins = connector.logins.withLock { $0 }
            #expect(logins == Array(repeating: "mail.invalid club " + Self.secret, count: 2))
        }
    }

    @Test(arguments: ["127.0.0.1", "localhost", "[::1]", "localhost.invalid", "127.0.0.1.invalid", "10.0.0.1"])
    func `only this machine is spoken to without TLS`(host: String) {
        let connector = ServiceConnector(client: HTTPClient(), siteURL: "")
        let server = MailConnection(host: host, port: 25, sender: "office@example.org")
        let client = connector.smtpClient(MailSettings(server: server, password: nil))
        #expect(client.requiresTLS != ["127.0.0.1", "localhost", "[::1]"].contains(host))
    }

    @Test func `a host is only a name`() async throws {
        let connector = PlayedConnector()
        try await World.run(.sqlite, outside: connector.outside) { world in
            for host in ["localhost@mail.invalid", "localhost/x", "localhost:25", "smtp://localhost", "a b", ""] {
                var operation = Self.mail
                operation.host = host
                #expect(await world.treasurer.problem(operation)?.field == "host", "\(host)")
            }
            let logins = connector.logins.withLock { $0 }
            #expect(logins == [])
        }
    }

    @Test(arguments: Backend.all)
    func `under the joint rule it takes two operators, and no record shows the password`(backend: Backend) async throws
    {
        let connector = PlayedConnector()
        try await World.run(backend, outside: connector.outside) { world in
            let second = try await addOperator(to: world)
            try await world.treasurer(SetJointRule(id: .club, rule: JointRule(above: cents(100), otherOwners: 1)))
            try await world.treasurer.paired()

            let approval = try await world.treasurer.asked(Self.mail)
            let signed = approval.textToSign(.accept)
            #expect(signed.contains("Mail server: mail.invalid:587") && signed.contains("User name: club"))
            #expect(!signed.contains(Self.secret))
            try await world.treasurer.phone?.decide(approval, .accept)
            #expect(try await state(of: .mail, in: world) == .off)

            try await second(AgreeToProposal(id: approval.id))
            await world.pass()
            #expect(try await state(of: .mail, in: world) == .connected)
            let inputs = try await world.treasurer(ListAuditRecords(limit: 100)).items.compactMap { $0.input }
            #expect(inputs.contains { $0.contains("mail.invalid") })
            #expect(!inputs.contains { $0.contains("own secret") })
            #expect(try await second.notices().contains(.connectionChanged))
        }
    }

    @Test func `the former mail server warns of the new one`() async throws {
        let connector = PlayedConnector()
        try await World.run(.sqlite, live: true, outside: connector.outside) { world in
            _ = try await addOperator(to: world)
            try await world.treasurer(Self.mail)
            await world.pass()
            try await world.treasurer(ConnectMail(host: "other.invalid", port: 587, sender: "office@example.org"))
            await world.pass()

            let warnings = connector.mail(through: "mail.invalid").filter { $0.subject.contains("was changed") }
            #expect(Set(warnings.map { $0.recipient }) == ["treasurer@example.org", "second@example.org"])
        }
    }

    @Test func `the password stands in for a mailed code only to replace a mail server that takes no mail`()
        async throws
    {
        let connector = PlayedConnector()
        try await World.run(.sqlite, live: true, outside: connector.outside) { world in
            try await world.treasurer(Self.mail)
            try await world.treasurer(RequestEmailVerification())
            await world.pass()
            let letter = connector.mail(through: "mail.invalid").last { $0.text.contains("?token=") }
            try await world.guest(VerifyEmail(token: linkToken(letter?.text)))
            try await world.askEveryone()
            let other = ConnectMail(host: "other.invalid", port: 587, sender: "office@example.org")
            #expect(try await world.treasurer.asked(other).methods == [.email])

            connector.brokenHosts.withLock { $0 = ["mail.invalid"] }
            await world.pass(seconds: 3600)
            #expect(try await world.treasurer.asked(DisconnectService(service: .mail)).methods == [.signIn])
            #expect(try await world.treasurer.asked(ConnectStripe(key: "sk_live_club_1")).methods == [.email])
            #expect(try await world.signIn("treasurer")(other).mail?.host == "other.invalid")
        }
    }

    @Test func `whoever chose the mail server cannot release the payout of a member who was reset by mail`()
        async throws
    {
        let connector = PlayedConnector()
        try await World.run(.sqlite, live: true, outside: connector.outside) { world in
            let second = try await addOperator(to: world)
            let anna = try await world.member("anna")
            try await world.book(world.line(20_000, anna(GetWallet()).topUp.reference))
            try await world.treasurer(Self.mail)

            try await world.guest(RequestPasswordReset(email: "anna@example.org"))
            await world.pass()
            let letter = connector.mail(through: "mail.invalid").last { $0.text.contains("?token=") }
            let reset = ResetPassword(token: linkToken(letter?.text), password: "another long phrase")
            let taken = world.guest.using(try await world.guest(reset).token)
            let supplier = Supplier(name: "A yard", account: World.payer)
            let payout = try await taken(RequestPayout(amount: cents(5000), purpose: "Oars", supplier: supplier))

            #expect(await world.treasurer.refusal(ReleasePayout(id: payout.id)) == .forbidden)
            #expect(await second.refusal(ReleasePayout(id: payout.id)) == nil)
        }
    }

    @Test func `an app that is activated by mail counts as that reset too, whatever the policy`() async throws {
        let connector = PlayedConnector()
        try await World.run(.sqlite, live: true, outside: connector.outside) { world in
            let anna = try await world.member("anna")
            try await world.book(world.line(20_000, anna(GetWallet()).topUp.reference))
            try await world.treasurer(Self.mail)

            try await world.guest(RequestAppCode(user: "anna@example.org"))
            await world.pass()
            let letter = connector.mail(through: "mail.invalid").last { $0.subject == "Your one-time code" }
            let code = String(try #require(letter).text.prefix(6))
            try await world.guest(ActivateApp(user: "anna@example.org", otp: code, pin: "1111", pinAgain: "1111"))
            let supplier = Supplier(name: "A yard", account: World.payer)
            let payout = try await anna(RequestPayout(amount: cents(5000), purpose: "Oars", supplier: supplier))

            #expect(await world.treasurer.refusal(ReleasePayout(id: payout.id)) == .forbidden)
        }
    }

    @Test func `a password link ends with the mail server that it went through`() async throws {
        let connector = PlayedConnector()
        try await World.run(.sqlite, live: true, outside: connector.outside) { world in
            _ = try await world.member("anna")
            try await world.treasurer(Self.mail)
            try await world.guest(RequestPasswordReset(email: "anna@example.org"))
            let first = await mailedToken(in: world, by: connector)
            try await world.treasurer(DisconnectService(service: .mail))
            try await world.treasurer(Self.mail)
            #expect(
                await world.guest.refusal(ResetPassword(token: first, password: "another long phrase")) == .invalidLink)

            // A link can also be made between the storing of a disconnection and its taking effect.
            try await world.guest(RequestPasswordReset(email: "anna@example.org"))
            let second = await mailedToken(in: world, by: connector)
            try await world.guest(CheckLink(token: second))
            try await world.dispatcher.ownStage.write { try $0.db.execute("DELETE FROM connections") }
            try await world.dispatcher.followConnections()
            #expect(
                await world.guest.refusal(ResetPassword(token: second, password: "another long phrase")) == .invalidLink
            )
        }
    }

    @Test(arguments: Backend.all)
    func `on a password alone a new Stripe account waits two days, however often it is entered`(backend: Backend)
        async throws
    {
        try await World.run(backend, live: true, outside: PlayedConnector().outside) { world in
            await world.pass(seconds: 1)
            let thief = try await world.signIn("treasurer")
            #expect(try await thief(ConnectStripe(key: "sk_live_other_1")).state == .waiting)
            #expect(try await thief(ConnectStripe()).state == .waiting)
            await world.pass(days: 1)
            try await thief(DisconnectService(service: .stripe))
            await world.pass(days: 1)
            #expect(try await thief(ConnectStripe(key: "sk_live_other_1")).waitsUntil == world.now.adding(days: 2))

            await world.pass(days: 2, seconds: -1)
            #expect(try await !takesCards(world))
            await world.pass(seconds: 1)
            #expect(try await takesCards(world))
            #expect(try await thief(ConnectStripe(key: "sk_live_other_2")).state == .connected)
        }
    }

    @Test func `the sign-in of the set-up link connects Stripe at once`() async throws {
        try await World.run(.sqlite, live: true, outside: PlayedConnector().outside) { world in
            try await world.treasurer(ConnectStripe(key: "sk_live_club_1"))
            #expect(try await takesCards(world))

            await world.pass(days: 2)
            try await world.treasurer(DisconnectService(service: .stripe))
            #expect(try await !takesCards(world))
            #expect(try await world.treasurer(ConnectStripe(key: "sk_live_other_1")).state == .waiting)
        }
    }

    @Test func `a device that is two days old ends the wait`() async throws {
        try await World.run(.sqlite, outside: PlayedConnector().outside) { world in
            let second = try await addOperator(to: world).paired()
            try await world.askEveryone()
            await world.pass(days: 2)
            try await world.treasurer.paired()

            try await world.treasurer(ConnectStripe(key: "sk_test_club_1"))
            #expect(try await state(of: .stripe, in: world) == .waiting)
            try await second(ConnectStripe())
            #expect(try await state(of: .stripe, in: world) == .connected)
        }
    }

    @Test(arguments: [true, false])
    func `a sandbox takes no live key, and a live site no test key`(isLive: Bool) async throws {
        try await World.run(.sqlite, live: isLive, outside: PlayedConnector().outside) { world in
            let wrong = isLive ? "test" : "live"
            #expect(await world.treasurer.problem(ConnectStripe(key: "rk_\(wrong)_club_1"))?.field == "key")
            #expect(await world.treasurer.refusal(ConnectFio(token: World.iban)) == (isLive ? nil : .wrongState))
        }
    }

    @Test func `a verdict waits for a gift by card while Stripe cannot be asked`() async throws {
        try await World.run(.sqlite, outside: PlayedConnector().outside) { world in
            let deadline = world.now.adding(seconds: 7200)
            let awaited = try await world.treasurer.campaign(deadline: deadline, allOrNothing: true)
            let other = try await world.treasurer.campaign(deadline: deadline, allOrNothing: true)
            try await world.treasurer(ConnectStripe(key: "sk_test_club_1"))
            // The gift is stored before Stripe is asked for its page.
            #expect(
                await world.guest.refusal(GiveToPot(id: awaited, amount: cents(500), method: .card)) == .unreachable)
            try await world.treasurer(DisconnectService(service: .stripe))

            await world.pass(seconds: 7201)
            #expect(try await world.guest(GetPot(id: awaited)).state == .open)
            #expect(try await world.guest(GetPot(id: other)).state == .unfulfilled)
        }
    }

    @Test func `what the server was started with wins`() async throws {
        var onServer = ServerSettings()
        onServer.cardFee = CardFee(basisPoints: 100, fixedMinor: 10)
        let connector = PlayedConnector(onServer: onServer)
        let besideMailer: @Sendable (inout Environment) -> Void = { $0.connector = connector }
        try await World.run(.sqlite, live: true, outside: besideMailer) { world in
            let mail = try await state(of: .mail, in: world)
            #expect(mail == .setOnServer)
            #expect(await world.treasurer.refusal(Self.mail) == .wrongState)

            let typed = ConnectStripe(key: "sk_live_club_1", fee: CardFee(basisPoints: 900, fixedMinor: 0))
            #expect(try await world.treasurer(typed).fieldsSetOnServer == ["fee"])
            #expect(try await world.guest(GetInstallation()).cardFee == connector.onServer.cardFee)
        }
    }
}
