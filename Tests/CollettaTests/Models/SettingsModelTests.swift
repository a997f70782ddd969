import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct SettingsModelTests {
    @Test func `a member changes and confirms their address, and changes their password`() async throws {
        try await World.serve { world, server in
            let web = try await world.member("anna")
            let app = await TestPhone().launch(at: server, as: try await world.signIn("anna"))
            let address = EmailModel(app)
            address.email = "moved@example.org"
            address.currentPassword = "wrong"
            await address.save()
            #expect(address.action.error(in: "currentPassword") == "This is not your current password.")
            address.currentPassword = World.password
            await address.save()
            #expect(app.me?.email == "moved@example.org" && address.mayAskForLink)

            await address.askForLink()
            #expect(address.isLinkSent)
            let letter = try await web(ListSandboxOutbox(limit: 1)).items.first
            let verification = VerifyEmailModel(app, token: linkToken(letter?.text))
            await verification.link.load()
            await verification.confirm()
            #expect(verification.isConfirmed && !address.mayAskForLink)

            let password = PasswordModel(app)
            password.currentPassword = World.password
            password.newPassword = "fresh kayak lantern"
            await password.save()
            #expect(password.isSaved && app.stage == .signedIn)
            #expect(await web.refusal(GetMe()) == .notSignedIn)
            let moved = try await world.signIn("moved", password: "fresh kayak lantern")
            #expect(try await moved(GetMe()).isEmailVerified)
        }
    }

    @Test func `a member ends sign-ins, and activates and blocks another app`() async throws {
        try await World.serve { world, server in
            let first = try await world.member("anna")
            let second = try await world.signIn("anna")
            let app = await TestPhone().launch(at: server, as: try await world.signIn("anna"))
            let list = SessionsModel(app)
            await list.sessions.load()
            let oldest = try #require(list.sessions.items.last)
            #expect(list.sessions.items.map(\.isCurrent) == [true, false, false])
            #expect(list.name(of: oldest) == "Unknown device")
            await list.end(oldest)
            #expect(await first.refusal(GetMe()) == .notSignedIn)
            #expect(await second.refusal(GetMe()) == nil)
            await list.endOthers()
            #expect(list.sessions.items.map(\.isCurrent) == [true])

            let apps = AppsModel(app)
            await apps.showCode()
            let user = "anna@example.org"
            let code = try #require(apps.code?.code)
            let banks = try await world.guest(
                ActivateApp(user: user, otp: code, pin: "1234", pinAgain: "1234", name: "A bank"))
            try await app.choosePIN("2468")
            await apps.instances.load()
            let listed = try #require(apps.instances.value)
            #expect(listed.map { apps.isThisApp($0) } == [true, false])
            await apps.block(try #require(listed.last))
            #expect(apps.instances.value?.map(\.state) == [.active, .blocked])
            let signIn = SignInWithPIN(user: user, instance: banks.instance, pin: "1234")
            #expect(await world.guest.refusal(signIn) == .appBlocked)
            await apps.block(try #require(listed.first))
            #expect(app.stage == .signedOut && !app.hasPIN)
        }
    }

    @Test func `a member exports their data, and deletes their account under approval`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let phone = TestPhone()
            let app = await phone.launch(at: server, as: anna)
            try await app.becomeDevice(of: anna)
            try await app.choosePIN("2468")
            let data = MyDataModel(app)
            await data.download()
            #expect(String(decoding: try #require(data.export), as: UTF8.self).contains("anna@example.org"))

            data.currentPassword = "wrong"
            await data.deleteAccount()
            #expect(data.action.error(in: "currentPassword") != nil && app.stage == .signedIn)
            data.currentPassword = World.password
            try await app.approveInSheet { await data.deleteAccount() }
            #expect(app.stage == .signedOut && app.signOutReason == "Your account is deleted.")
            #expect(Set(phone.secrets.keys) == [.server])
            #expect(await world.guest.refusal(GetProfile(username: "anna")) == .notFound)
        }
    }
}
