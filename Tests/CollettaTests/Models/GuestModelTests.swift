import CollettaAPI
import Foundation
import Testing

@testable import CollettaModels

@MainActor @Suite(.serialized) struct GuestModelTests {
    @Test func `a link leads a new app to its site, and a guest signs in and comes back`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let wish = try await world.treasurer.wish()
            let key = linkToken(try await world.treasurer(GetPot(id: wish)).shareLink)
            try await world.treasurer(UploadLogo(file: onePixel))
            try await world.treasurer(UpdateSiteDetails(contactName: "Olga", contactPhone: "+420 601 000 000"))

            let app = AppModel(platform: TestPhone())
            app.open(try #require(URL(string: "\(server)/contact?k=\(key)")))
            await app.launch()
            #expect(app.stage == .signedOut && app.place == .account(.about) && app.mayShow(.account(.about)))
            #expect(try await app.send(GetPot(id: wish)).title == "A kite")
            let about = AboutModel(app)
            await about.load()
            #expect(about.people == "Olga" && about.phoneLink?.absoluteString == "tel:+420601000000")
            #expect(about.logo != nil)

            let inbox = InboxModel(app)
            await inbox.notices.load()
            #expect(inbox.notices.failure?.code == .notSignedIn && app.place == .account(.about))
            app.askToSignIn()
            await app.typePassword(of: "anna")
            #expect(app.paths[.home] == [.account(.about)] && app.client.shareKey == key)
            #expect(try await anna(ListSessions()).items.count == 2)
            await app.signOut()
            #expect(app.client.shareKey == nil && app.place == nil)
        }
    }

    @Test func `a newcomer joins by an invitation, or asks by a friend's link`() async throws {
        try await World.serve { world, server in
            try await world.treasurer(UpdateSettings(signUp: .invitation))
            let token = linkToken(try await world.treasurer(CreateInvitation(email: "anna@example.org")).link)
            let annas = await TestPhone().launch()
            let first = WelcomeModel(annas)
            first.address = "\(server)/sign-up?invitation=\(token)"
            await first.connect()
            #expect(annas.place == .account(.signUp(invitation: token)))
            let signUp = WelcomeModel(annas, isSigningUp: true, invitation: token)
            await signUp.load()
            signUp.name = "Anna"
            signUp.username = "anna"
            signUp.password = World.password
            await signUp.submit()
            #expect(annas.me?.email == "anna@example.org" && annas.place == nil)

            let phone = TestPhone()
            let bens = await phone.launch(at: server)
            let asking = AskToJoinModel(bens, token: linkToken(try await annas.send(CreateFriendLink()).link))
            asking.name = "Ben"
            asking.username = "ben"
            asking.email = "ben@example.org"
            asking.password = World.password
            await asking.ask()
            #expect(bens.place == .account(.joinRequest))

            let later = await phone.launch()
            let waiting = JoinRequestModel(later)
            await waiting.request.load()
            let request = try #require(waiting.request.value)
            #expect(request.state == .waiting && WelcomeModel(later).hasJoinRequest)
            try await world.treasurer(DecideJoinRequest(id: request.id, isAccepted: true))
            await waiting.request.load()
            #expect(waiting.request.value?.state == .accepted)
            await later.typePassword(of: "ben")
            #expect(later.me?.name == "Ben" && phone.secrets[.joinRequest] == nil)
        }
    }

    @Test func `a reset link sets a new password, once, and signs in`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            let app = await TestPhone().launch(at: server)
            let welcome = WelcomeModel(app)
            welcome.email = "anna@example.org"
            await welcome.resetPassword()
            let token = linkToken(await world.mail(to: "anna@example.org").last?.text)
            app.open(path: "/reset-password?token=" + token)
            #expect(app.place == .account(.resetPassword(token: token)))

            let reset = ResetPasswordModel(app, token: token)
            await reset.link.load()
            #expect(reset.link.phase == .loaded)
            reset.password = "fresh kayak lantern"
            await reset.save()
            #expect(app.me?.username == "anna" && app.place == nil)
            #expect(await anna.refusal(GetMe()) == .notSignedIn)
            let again = ResetPasswordModel(app, token: token)
            await again.link.load()
            #expect(again.link.failure?.code == .invalidLink)
        }
    }
}
