import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct LockModelTests {
    @Test func `a PIN takes the place of the stored sign-in, and is asked for at launch and after a pause`()
        async throws
    {
        try await World.serve { world, server in
            let web = try await world.member("anna")
            let stored = try await world.signIn("anna")
            let phone = TestPhone()
            let first = await phone.launch(at: server, as: stored)
            let setUp = PINModel(first)
            setUp.newPIN = "2468"
            setUp.pinAgain = "2469"
            await setUp.save()
            #expect(setUp.action.error(in: "pinAgain") == "The two PINs differ.")
            setUp.pinAgain = "2468"
            await setUp.save()
            #expect(setUp.isSaved && first.stage == .signedIn)
            #expect(await stored.refusal(GetMe()) == .notSignedIn)
            #expect(Set(phone.secrets.keys) == [.server, .activation])
            #expect(try await web(ListAppInstances()).items.map(\.name) == ["Colletta, Test phone"])

            let app = await phone.launch()
            #expect(app.stage == .locked && app.me == nil)
            app.open(path: "/notifications")
            #expect(!app.mayShow(.account(.inbox)))
            let wrong = await app.typePIN("1111")
            #expect(wrong.action.error(in: "pin") == "The PIN is wrong. 4 tries are left.")
            await app.typePIN("2468")
            #expect(app.me?.username == "anna" && app.place == .account(.inbox))

            let left = ContinuousClock.now
            app.enterBackground(at: left)
            app.enterForeground(at: left + .seconds(299))
            #expect(app.stage == .signedIn)
            let token = try #require(app.client.token)
            app.enterBackground(at: left)
            app.enterForeground(at: left + .seconds(300))
            #expect(app.stage == .locked && app.client.token == nil && app.place == nil)
            #expect(!phone.secrets.values.joined().contains(token))

            await app.typePIN("2468")
            #expect(app.place == .account(.inbox))
            #expect(await web.using(token).refusal(GetMe()) == .notSignedIn)
            #expect(try await web(ListSessions()).items.count == 2)

            await app.signOut()
            #expect(app.stage == .signedOut && Set(phone.secrets.keys) == [.server])
            #expect(try await web(ListAppInstances()).items.map(\.state) == [.blocked])
            #expect(try await web(ListSessions()).items.count == 1)
        }
    }

    @Test func `Face ID unlocks over changes of the PIN and the address, until the phone learns another face`()
        async throws
    {
        try await World.serve { world, server in
            let phone = TestPhone()
            let app = await phone.launch(at: server, as: try await world.member("anna"))
            let settings = PINModel(app)
            let unlock = UnlockModel(app)
            #expect(settings.biometryName == nil)
            try await app.choosePIN("2468")
            await settings.useBiometry(true)
            let voided = phone.tokenBehindFace

            settings.pin = "1111"
            settings.newPIN = "135790"
            settings.pinAgain = "135790"
            await settings.save()
            #expect(settings.action.error(in: "pin") != nil)
            settings.pin = "2468"
            await settings.save()
            #expect(settings.usesBiometry && phone.tokenBehindFace != voided)
            let address = EmailModel(app)
            address.email = "moved@example.org"
            address.currentPassword = World.password
            await address.save()

            app.lock()
            phone.knowsFace = false
            await unlock.unlockByBiometry()
            #expect(app.stage == .locked && unlock.biometryName == "Face ID" && unlock.action.failure == nil)
            phone.knowsFace = true
            await unlock.unlockByBiometry()
            #expect(app.me?.email == "moved@example.org")

            for unusable in [voided, nil] {
                await settings.useBiometry(true)
                app.lock()
                phone.tokenBehindFace = unusable
                await unlock.unlockByBiometry()
                #expect(app.stage == .locked && unlock.biometryName == nil && unlock.action.failure != nil)
                await app.typePIN("135790")
                #expect(app.stage == .signedIn)
            }
        }
    }

    @Test func `another member inherits no share link, screen or sign-in, from a locked app or an open one`()
        async throws
    {
        try await World.serve { world, server in
            _ = try await world.member("anna")
            _ = try await world.member("ben")
            let wish = try await world.treasurer.wish()
            let key = linkToken(try await world.treasurer(GetPot(id: wish)).shareLink)
            let app = await TestPhone().launch(at: server, as: try await world.signIn("anna"))
            try await app.choosePIN("2468")
            app.lock()
            app.open(path: "/s?k=\(key)")

            await app.typePassword(of: "ben")
            #expect(app.me?.username == "ben")
            #expect(app.client.shareKey == nil && app.place == nil)

            let bens = world.guest.using(try #require(app.client.token))
            app.open(path: "/s?k=\(key)")
            try await world.guest(RequestPasswordReset(email: "anna@example.org"))
            let token = linkToken(await world.mail(to: "anna@example.org").last?.text)
            let reset = ResetPasswordModel(app, token: token)
            reset.password = "fresh kayak lantern"
            await reset.save()
            #expect(app.me?.username == "anna")
            #expect(app.client.shareKey == nil && app.place == nil)
            #expect(await bens.refusal(GetMe()) == .notSignedIn)
        }
    }

    @Test func `pushes go on while the app is locked, and stop when it is left without the server's knowing`()
        async throws
    {
        try await World.serve { world, server in
            let phone = TestPhone()
            let app = await phone.launch(at: server, as: try await world.member("anna"))
            phone.network.fail(.offline)
            await app.signOut()
            #expect(!phone.getsPushes)

            await app.typePassword(of: "anna")
            try await app.choosePIN("2468")
            let locked = await phone.launch()
            #expect(phone.getsPushes && locked.changeServerWarning.contains("Unlock the app first"))
            await locked.changeServer()
            #expect(!phone.getsPushes)
        }
    }

    @Test func `the password is the way back from wrong PINs, a block, a lost instance and a forgotten PIN`()
        async throws
    {
        try await World.serve { world, server in
            let web = try await world.member("anna")
            let phone = TestPhone()
            let app = await phone.launch(at: server, as: try await world.signIn("anna"))

            try await app.choosePIN("2468")
            app.lock()
            phone.network.fail(.offline)
            await app.typePIN("2468")
            for pin in ["", "12", "1111", "1111", "1111", "1111"] { await app.typePIN(pin) }
            #expect(app.stage == .locked)
            await app.typePIN("1111")
            #expect(app.stage == .signedOut && app.signOutReason?.contains("five times") == true)

            await app.typePassword(of: "anna")
            #expect(app.signOutReason == nil && !app.hasPIN)
            try await app.choosePIN("2468")
            let instance = try #require(try await web(ListAppInstances()).items.last)
            try await web(BlockAppInstance(id: instance.id))
            await app.refresh()
            #expect(app.stage == .locked)
            await app.typePIN("2468")
            #expect(app.signOutReason == "This app was blocked. Sign in with your password.")

            await app.typePassword(of: "anna")
            try await app.choosePIN("2468")
            app.lock()
            try await web(EndOtherSessions())
            await app.typePIN("2468")
            #expect(app.signOutReason?.contains("no longer works") == true && phone.secrets[.activation] == nil)

            await app.typePassword(of: "anna")
            try await app.choosePIN("2468")
            app.lock()
            app.askToSignIn()
            #expect(app.mayShow(.account(.signIn)))
            await app.typePassword(of: "anna")
            #expect(app.stage == .signedIn && !app.hasPIN && app.place == nil)
            #expect(try await web(ListAppInstances()).items.map(\.state) == [.blocked])
        }
    }
}
