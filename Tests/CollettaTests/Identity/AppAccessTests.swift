import CollettaAPI
import Foundation
import Testing

@Suite(.serialized) struct AppAccessTests {
    private struct App {
        let world: World
        let user: String
        let instance: String

        init(of member: Caller, in world: World) async throws {
            self.world = world
            user = try await member(GetMe()).email
            let code = try await member(CreateAppCode()).code
            instance = try await world.guest(ActivateApp(user: user, otp: code, pin: "1111", pinAgain: "1111")).instance
        }

        func signIn(pin: String = "1111") -> SignInWithPIN { SignInWithPIN(user: user, instance: instance, pin: pin) }

        func session() async throws -> Caller { world.guest.using(try await world.guest(signIn()).token) }
    }

    private static let key = "an idempotency key that someone has seen"

    @Test(arguments: Backend.all)
    func `a new password ends every app`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let app = try await App(of: anna, in: world)
            let session = try await app.session()
            try await anna(ChangePassword(currentPassword: World.password, newPassword: "another long phrase"))
            #expect(await world.guest.refusal(app.signIn()) == .activationRequired)
            #expect(await session.refusal(GetMe()) == .notSignedIn)
        }
    }

    @Test func `signing out everywhere else ends every app but the one that asks`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            let lost = try await App(of: anna, in: world)
            let kept = try await App(of: anna, in: world)
            try await kept.session()(EndOtherSessions())
            #expect(await world.guest.refusal(lost.signIn()) == .activationRequired)
            #expect(await world.guest.refusal(kept.signIn()) == nil)
        }
    }

    @Test func `a new PIN ends the fingerprint token and the app's other sign-ins`() async throws {
        try await World.run(.sqlite) { world in
            let app = try await App(of: world.member("anna"), in: world)
            let old = try await app.session()
            let token = try await old(EnableFingerprint()).token
            try await app.session()(ChangePIN(pin: "1111", newPIN: "2222", pinAgain: "2222"))
            let fingerprint = SignInWithFingerprint(user: app.user, instance: app.instance, token: token)
            #expect(await world.guest.refusal(fingerprint) == .wrongCredentials)
            #expect(await old.refusal(GetMe()) == .notSignedIn)
        }
    }

    @Test func `an operator's app never reaches the back office`() async throws {
        try await World.run(.sqlite) { world in
            let session = try await App(of: world.treasurer, in: world).session()
            #expect(await session.refusal(ListMembers()) == .forbidden)
            #expect(await session.refusal(CreateInvitation()) == .forbidden)
            #expect(await session.refusal(AddPasskey(clientDataJSON: "", attestationObject: "")) == .forbidden)
            #expect(try await session(GetMe()).role == .member)
        }
    }

    @Test func `an app's sign-in does not stand in for the password`() async throws {
        try await World.run(.sqlite, live: true, outside: withoutMail) { world in
            let anna = try await world.member("anna")
            let app = try await App(of: anna, in: world)
            try await world.askEveryone()
            let change = SaveAccount(account: World.payer, holder: "Anna")
            #expect(try await app.session().asked(change).methods == [.signIn])
            #expect(await anna.refusal(change) == nil)
        }
    }

    @Test(arguments: Backend.all)
    func `wrong PINs under a known idempotency key are counted`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let app = try await App(of: world.member("anna"), in: world)
            try await world.guest(app.signIn(), key: Self.key)
            for guess in 1...4 {
                #expect(await world.guest.refusal(app.signIn(pin: "200\(guess)"), key: Self.key) == .wrongCredentials)
            }
            #expect(await world.guest.refusal(app.signIn(), key: Self.key) == .idempotencyKeyReused)
            #expect(await world.guest.refusal(app.signIn(pin: "2005"), key: Self.key) == .suspended)
            #expect(await world.guest.refusal(app.signIn()) == .suspended)
        }
    }

    @Test func `a locked password cannot be guessed at under a known idempotency key`() async throws {
        try await World.run(.sqlite) { world in
            _ = try await world.member("anna")
            let right = SignIn(email: "anna@example.org", password: World.password)
            let wrong = SignIn(email: "anna@example.org", password: "a guess")
            try await world.guest(right, key: Self.key)
            for _ in 1...5 { _ = await world.guest.refusal(wrong) }
            #expect(await world.guest.refusal(wrong, key: Self.key) == .lockedOut)
            #expect(await world.guest.refusal(right, key: Self.key) == .lockedOut)
        }
    }

    @Test func `a used activation code cannot be guessed at for its stored reply`() async throws {
        try await World.run(.sqlite) { world in
            let code = try await world.member("anna")(CreateAppCode()).code
            let right = ActivateApp(user: "anna@example.org", otp: code, pin: "1111", pinAgain: "1111")
            let first = try await world.guest(right, key: Self.key)
            #expect(try await world.guest(right, key: Self.key).instance == first.instance)
            for guess in 1...5 {
                _ = await world.guest.refusal(
                    ActivateApp(user: right.user, otp: "\(guess)", pin: "1111", pinAgain: "1111"))
            }
            #expect(await world.guest.refusal(right, key: Self.key) == .wrongCredentials)
        }
    }

    @Test(arguments: Backend.all)
    func `a copy of the sign-in can neither read nor renew a pairing's token`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let anna = try await world.member("anna")
            let started = try await anna(StartPairing(termsAccepted: true))
            let token = try await anna(ValidatePairing(id: started.id, code: anna.lastCode())).token
            let copied = try await anna(GetPairing(id: ID("latest")))
            #expect([copied.token, copied.deepLink, copied.key] == [nil, nil, nil])
            #expect(await anna.refusal(RenewPairing(id: started.id)) == .forbidden)
            #expect(try await anna(GetPairing(id: started.id, key: started.key)).token == #require(token))
        }
    }

    @Test func `a pairing's code cannot be guessed at for its stored reply`() async throws {
        try await World.run(.sqlite) { world in
            let anna = try await world.member("anna")
            let id = try await anna(StartPairing(termsAccepted: true)).id
            let right = try await ValidatePairing(id: id, code: anna.lastCode())
            try await anna(right, key: "1")
            #expect(await anna.refusal(ValidatePairing(id: id, code: "wrong"), key: "1") == .idempotencyKeyReused)
            #expect(await anna.refusal(right, key: "1") == .idempotencyKeyReused)
        }
    }
}
