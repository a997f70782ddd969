import CollettaAPI
import CollettaKit
import Foundation
import Testing

@MainActor @Suite(.serialized) struct KitJourneyTests {
    private let user = "anna@example.org"

    @Test func `an owner locks a card, its holder cannot unlock it, and the owner does so under approval`()
        async throws
    {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let ben = try await world.member("ben")
            let app = try await BankApp.signedIn(as: anna, at: server)
            let owner = app.colletta
            let holder = try await BankApp.signedIn(as: ben, at: server).colletta

            try await owner.enableBiometrics(reason: "Sign in faster")
            try await owner.login.logout()
            #expect(owner.isActivated && !owner.isSignedIn)
            try await owner.loginWithBiometrics(user, reason: "Sign in")
            #expect(try await owner.login.checkSession().username == "anna")

            let club = try await owner.company.createOrganisation(CreateOrganisation(name: "Rowing club")).id
            try await owner.company.inviteToOrganisation(InviteToOrganisation(id: club, username: "ben"))
            try await holder.company.joinOrganisation(JoinOrganisation(id: club))
            let request = CreateCard(label: "Fuel", funding: .init(kind: .wallet), organisation: club, holder: "ben")
            let card = try await owner.company.createCard(request).id
            try await owner.company.setCardControls(SetCardControls(id: card, changing: CardControls(isFrozen: true)))

            let unlock = SetCardControls(id: card, role: .owner, changing: CardControls(), lift: [.isFrozen])
            #expect(await kitFailure { try await holder.control.setCardControls(unlock) }?.code == "FORBIDDEN")
            #expect(try await holder.cardInfo.listCards().items.map(\.isFrozen) == [true])

            try await owner.pair(link: app.pairingLink(for: anna), name: "Anna's phone")
            let declined = await kitFailure {
                try await owner.company.setCardControls(unlock, options: app.deciding(.decline))
            }
            #expect(declined?.kind == .refused)
            #expect(declined?.code == "APPROVAL_DECLINED")

            let held = await kitFailure { try await owner.company.setCardControls(unlock) }
            let asked = try #require(held?.approval)
            #expect(held?.kind == .approval)
            #expect(try await owner.pendingApprovals().map(\.id) == [asked.id])
            await world.pass(seconds: 301)
            let renewal = try await owner.login.renewApproval(RenewApproval(id: asked.id))
            try await owner.decide(renewal, .accept, reason: "Unlock the card")
            #expect(try await owner.waitForApproval(asked, as: Card.self).isFrozen == false)
            #expect(try await holder.cardInfo.getCard(GetCard(id: card)).isFrozen == false)
        }
    }

    @Test func `a phone approves a new activation while it is signed out, and forgets a pairing that it removes`()
        async throws
    {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let old = try await BankApp.signedIn(as: anna, at: server)
            let device = try await old.colletta.pair(link: old.pairingLink(for: anna), name: "Old phone")
            #expect(device.token == nil)
            try await old.colletta.login.logout()

            let new = BankApp(server).colletta
            try await new.login.registerUser(RequestAppCode(user: user))
            let activation = ActivateApp(user: user, otp: try await anna.lastCode(), pin: "2222", pinAgain: "2222")
            try await new.login.activateUser(activation, options: old.deciding(.accept))
            try await new.login.login(SignInWithPIN(user: user, pin: "2222"))
            #expect(try await old.colletta.login.listDevices().items.map(\.name) == ["Old phone"])

            try await new.login.removeDevice(RemoveDevice(id: device.id), options: old.deciding(.accept))
            #expect(!old.colletta.isPaired)
            #expect(await kitFailure { try await old.colletta.pendingApprovals() }?.code == "DEVICE_REQUIRED")
        }
    }

    @Test func `a pairing outlasts a lost reply, a foreign link, a stale one and another member's`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let app = try await BankApp.signedIn(as: anna, at: server)
            let colletta = app.colletta
            let link = try await app.pairingLink(for: anna)

            let foreign = link.replacing("127.0.0.1", with: "other.example.org")
            #expect(await kitFailure { try await colletta.pair(link: foreign, name: "Phone") }?.field == "link")
            app.network.fail(.lostReply, times: 3, after: 1)
            #expect(await kitFailure { try await colletta.pair(link: link, name: "Phone") }?.kind == .network)
            #expect(!colletta.isPaired)
            let device = try await colletta.pair(link: link, name: "Phone")
            #expect(await kitFailure { try await colletta.pair(link: "stale", name: "Phone") }?.code == "INVALID_LINK")
            let ben = try await world.member("ben")
            let bens = try await BankApp.signedIn(as: ben, at: server).pairingLink(for: ben)
            #expect(await kitFailure { try await colletta.pair(link: bens, name: "Phone") }?.code == "INVALID_LINK")

            app.network.fail(.reply(status: 200, body: #"{"res":{"header":{"err":"SESSION_EXPIRED"}}}"#))
            #expect(await kitFailure { try await colletta.pendingApprovals() }?.code == "SESSION_EXPIRED")
            #expect(colletta.isSignedIn && !colletta.isPaired)

            let asked = try await anna.asked(RemoveDevice(id: device.id))
            app.phone.failCheck(with: CancellationError())
            #expect(await kitFailure { try await colletta.decide(asked, .accept, reason: "Go") }?.kind == .cancelled)
            app.phone.failCheck(with: nil)
            var misshown = asked
            misshown.statement += "!"
            #expect(await kitFailure { try await colletta.decide(misshown, .accept, reason: "Go") }?.kind == .refused)
            #expect(try await colletta.decide(asked, .decline, reason: "Go").state == .declined)
            #expect(colletta.isPaired)
        }
    }

    @Test func `the fingerprint token is kept until it is void`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let app = try await BankApp.signedIn(as: anna, at: server)
            let colletta = app.colletta
            @MainActor func signIn(_ user: String) async -> CollettaError? {
                await kitFailure { try await colletta.loginWithBiometrics(user, reason: "Sign in") }
            }

            let token = try await colletta.login.enableFingerprint().token
            try await colletta.login.loginFingerprint(SignInWithFingerprint(user: user, token: token))
            #expect(await signIn(user)?.code == "BIOMETRICS_NOT_ENABLED")

            try await colletta.enableBiometrics(reason: "Sign in faster")
            app.phone.failCheck(with: CocoaError(.featureUnsupported))
            #expect(await kitFailure { try await colletta.enableBiometrics(reason: "Again") }?.kind == .biometrics)
            app.phone.failCheck(with: nil)
            #expect(await signIn("treasurer@example.org")?.code == "USER_NOTFOUND")
            #expect(await signIn(user) == nil)
            #expect(colletta.hasBiometrics)

            try await colletta.login.changePwd(ChangePIN(pin: BankApp.pin, newPIN: "2222", pinAgain: "2222"))
            #expect(app.phone.state.token == nil)
            #expect(!colletta.hasBiometrics)
            app.phone.keep(token)
            #expect(await signIn(user)?.code == "AUTHENTICATION_FAILURE")
            #expect(app.phone.state.token == nil)
        }
    }
}
