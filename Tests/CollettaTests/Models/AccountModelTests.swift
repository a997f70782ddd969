import CollettaAPI
import Foundation
import FoundationNetworking
import Testing

@testable import CollettaModels
@testable import Identity
@testable import Inbox
@testable import Kernel

@MainActor @Suite(.serialized) struct AccountModelTests {
    private struct Facebook: IdentityProvider {
        let id = "facebook"
        let name = "Facebook"

        func authorizationLink(for attempt: SignInAttempt) -> String {
            "https://facebook.example/?state=" + attempt.state
        }

        func person(code: String, of attempt: SignInAttempt) -> ProviderPerson {
            ProviderPerson(
                subject: "facebook " + code, name: "Fiona Fictional", email: "fiona@example.org", isEmailVerified: true)
        }
    }

    private struct APNs: PushService {
        let subscriptionKey: String? = nil

        func accepts(_ target: PushTarget) -> Bool { true }
        func send(_ message: PushMessage, to target: PushTarget) -> Bool { true }
    }

    @Test func `a sign-up lasts over launches and outages, until the server ends it`() async throws {
        let outside: @Sendable (inout Environment) -> Void = { $0.pushServices = [.apns: APNs()] }
        try await World.serve(outside: outside) { world, server in
            let phone = TestPhone()
            phone.languages = ["cs-CZ"]
            let app = await phone.launch()
            let welcome = WelcomeModel(app)
            welcome.address = "http://give.example.org"
            await welcome.connect()
            #expect(app.stage == .needsServer && welcome.action.error(in: "address") != nil)
            welcome.address = server.absoluteString
            await welcome.connect()

            app.open(path: "/friends")
            (welcome.isSigningUp, welcome.email, welcome.username, welcome.name, welcome.password) = (
                true, "anna@example.org", "anna", "Anna", "short"
            )
            await welcome.submit()
            #expect(app.stage == .signedOut && welcome.action.error(in: "password")?.contains("10") == true)
            welcome.password = World.password
            await welcome.submit()
            #expect((app.stage, app.place, app.t("Wallet")) == (.signedIn, .giving(.friends), "Peněženka"))
            let anna = world.guest.using(try #require(phone.secrets[.token]))
            #expect(try await anna(GetDeliverySettings()).devices.map(\.service) == [.apns])

            phone.network.fail(.offline)
            #expect(await phone.launch().stage != .signedOut)
            #expect(await phone.launch().me?.username == "anna")
            try await anna(SignOut())
            await app.refresh()
            #expect(app.stage == .signedOut && phone.secrets[.token] == nil)

            (welcome.isSigningUp, welcome.password) = (false, World.password)
            await welcome.submit()
            let second = world.guest.using(try #require(phone.secrets[.token]))
            await app.changeServer()
            #expect(app.stage == .needsServer && phone.secrets.isEmpty)
            #expect(await second.refusal(GetMe()) == .notSignedIn)
        }
    }

    @Test func `a sign-in by Facebook comes back to the app`() async throws {
        let outside: @Sendable (inout Environment) -> Void = { $0.identityProviders = [Facebook()] }
        try await World.serve(outside: outside) { world, server in
            let phone = TestPhone()
            var otherServer: String? = "http%3A%2F%2Fother."
            phone.browser = { link in
                guard let back = URL(string: "\(server)/sign-in/return?code=7&state=\(link.parameter("state") ?? "")"),
                    let page = try? await URLSession.shared.data(from: back).0,
                    let href = String(decoding: page, as: UTF8.self).firstMatch(of: /href="(colletta:[^"]+)"/)?.1
                        .replacing("&amp;", with: "&")
                else { return nil }
                return URL(
                    string: String(href).replacing(
                        "server=http%3A%2F%2F", with: "server=" + (otherServer ?? "http%3A%2F%2F")))
            }
            let app = await phone.launch(at: server)
            let welcome = WelcomeModel(app)
            await welcome.signIn(with: try #require(welcome.providers.first))
            #expect(app.me == nil && welcome.action.failure != nil)
            otherServer = nil
            await welcome.signIn(with: try #require(welcome.providers.first))
            #expect(app.me?.name == "Fiona Fictional")
        }
    }

    @Test func `a member links an account and removes it, and keeps their sign-in`() async throws {
        let outside: @Sendable (inout Environment) -> Void = { $0.identityProviders = [Facebook()] }
        try await World.serve(outside: outside) { world, server in
            let anna = try await world.member("anna")
            let phone = TestPhone()
            phone.browser = { link in
                URL(string: "colletta://sign-in/return?code=7&state=\(link.parameter("state") ?? "")&server=\(server)")
            }
            let model = IdentitiesModel(await phone.launch(at: server, as: anna))
            await model.link(try #require(model.providers.first))
            #expect(model.identities.value?.map(\.name) == ["Facebook"])
            #expect(try await anna(ListSessions()).items.count == 1)
            await model.remove(try #require(model.identities.value?.first))
            #expect(model.identities.phase == .empty)
        }
    }

    @Test func `a switch saves one choice, and a paired phone keeps its pushes when it signs out`() async throws {
        let outside: @Sendable (inout Environment) -> Void = { $0.pushServices = [.apns: APNs()] }
        try await World.serve(outside: outside) { world, server in
            let web = try await world.member("anna")
            let app = await TestPhone().launch(at: server, as: try await world.signIn("anna"))
            let model = DeliveryModel(app)
            await model.settings.load()
            #expect(model.channels == [.push, .mail] && app.t.occasion(of: .friendRequest) == "Friend requests")
            await model.set(.friendRequest, by: .mail, to: false)
            let saved = try await web(GetDeliverySettings()).choices.first { $0.kind == .friendRequest }
            #expect(saved == DeliveryChoice(kind: .friendRequest, mail: false, push: true))
            #expect(!model.isOn(.friendRequest, by: .mail) && model.isOn(.friendAccepted, by: .mail))
            await model.remove(try #require(model.settings.value?.devices.first))
            #expect(try await web(GetDeliverySettings()).devices.isEmpty)

            try await app.becomeDevice(of: web)
            await app.signOut()
            #expect(try await web(GetDeliverySettings()).devices.map(\.service) == [.apns])
        }
    }

    @Test func `links lead to screens, to the browser, or nowhere`() async throws {
        try await World.serve { world, server in
            let app = await TestPhone().launch(at: server, as: world.treasurer)
            for link in [
                "colletta://p/1", "\(server)/approvals/2", "https://elsewhere.example/p/3", "\(server)/office",
            ] { app.open(try #require(URL(string: link))) }
            #expect(app.paths[.home] == [.giving(.pot(ID("1"))), .account(.approval(ID("2")))])
            #expect(app.externalLink?.path() == "/office")
        }
    }

    @Test func `a profile is edited, and a refusal keeps what was typed`() async throws {
        try await World.serve { world, server in
            let app = await TestPhone().launch(at: server, as: try await world.member("anna"))
            let editor = EditProfileModel(app)
            (editor.username, editor.bio, editor.phone) = ("treasurer", "Rows", "+420601000000")
            await editor.choosePhoto(onePixel)
            await editor.save()
            #expect(editor.action.error(in: "username") == "This username is taken.")
            editor.username = "annie"
            await editor.save()
            #expect([app.me?.username, app.me?.bio, app.me?.phone] == ["annie", "Rows", "+420601000000"])
            #expect(await app.picture(try #require(app.me?.photo), size: .small) != nil)
        }
    }

    @Test func `the app speaks the phone's language, and then the one that its member picks`() async throws {
        try await World.serve { world, server in
            let phone = TestPhone()
            phone.languages = ["fr-CH", "de-CH", "pt-PT", "es-MX"]
            let guest = await phone.launch(at: server)
            #expect(guest.t("Language") == "Sprache")
            #expect(guest.t.money(cents(1_234_550)).hasSuffix("12’345.50"))

            let app = await phone.launch(as: try await world.member("anna"))
            let picks = [
                ("es", "es-MX", "Idioma", "12.50"), ("it", "it", "Lingua", "12,50"), ("pt", "pt-PT", "Idioma", "12,50"),
            ]
            for (picked, stored, word, typed) in picks {
                let editor = EditProfileModel(app)
                editor.language = picked
                await editor.save()
                #expect(app.me?.language == stored)
                #expect(app.t("Language") == word)
                #expect(app.fieldText(of: cents(1250)) == typed)
            }

            let editor = EditProfileModel(app)
            #expect(editor.regions.contains { $0.code == "BR" && $0.name == "Brasil" })
            editor.region = "BR"
            await editor.save()
            #expect(app.me?.language == "pt-BR")
        }
    }

    @Test func `friends see, hide and copy each other's wishes, and hear of it`() async throws {
        try await World.serve { world, server in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            try await ben(AddFriend(username: "anna"))
            let app = await TestPhone().launch(at: server, as: anna)
            let (inbox, friends, feed, profile) = (
                InboxModel(app), FriendsModel(app), FeedModel(app), ProfileModel(app, username: "ben")
            )
            #expect(app.unread == 1)
            await inbox.notices.load()
            await inbox.open(try #require(inbox.notices.items.first))
            #expect((app.place, app.unread, inbox.notices.items.map(\.isRead)) == (.giving(.friends), 0, [true]))
            await inbox.hide(try #require(inbox.notices.items.first))
            #expect(inbox.notices.phase == .empty)

            await friends.load()
            await friends.accept(try #require(friends.requests.items.first))
            #expect(friends.friends.items.map(\.username) == ["ben"])
            _ = try await ben.wish(visibility: .friends)
            await feed.wishes.load()
            let wish = try #require(feed.wishes.items.first)
            for hidesAll in [false, true] {
                await hidesAll ? feed.hideAll(from: wish.owner) : feed.hide(wish)
                await feed.wishes.load()
                #expect(feed.wishes.phase == .empty)
                await feed.undo()
                #expect(feed.wishes.items.count == 1 && !feed.mayUndo)
            }
            await feed.copy(wish)
            #expect(try await anna(ListPots(owner: "anna")).items.map { Place.giving(.pot($0.id)) } == [app.place])

            await profile.load()
            await profile.changeFriendship()
            #expect(profile.friendshipLabel == "Add as a friend")
        }
    }
}
