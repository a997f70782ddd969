import CollettaAPI
import Formats
import Foundation
import Testing

@testable import CollettaModels
@testable import Kernel

@MainActor @Suite(.serialized) struct WishModelTests {
    /// Stands in for the web, on which there is one page and its picture.
    private struct KiteShop: WebFetcher {
        static let page = """
            <html><head>
            <meta property="og:type" content="product">
            <meta property="og:title" content="Blue kite">
            <meta property="og:image" content="https://shop.example.org/kite.png">
            <meta property="product:price:amount" content="19.90">
            <meta property="product:price:currency" content="EUR">
            </head></html>
            """

        func fetch(_ address: WebAddress, limitBytes: Int) throws -> FetchedFile {
            switch address.text {
            case "https://shop.example.org/kite": FetchedFile(content: Data(Self.page.utf8), address: address.text)
            case "https://shop.example.org/kite.png": FetchedFile(content: onePixel, address: address.text)
            default: throw Problem.notFound
            }
        }

        func download(_ address: WebAddress, limitBytes: Int, to file: FileHandle) throws { throw Problem.notFound }
    }

    @Test func `a wish is made from a suggestion, edited, commented on, saved and deleted`() async throws {
        try await World.serve { world, server in
            let anna = try await world.member("anna")
            _ = try await world.member("ben").wish("Red kite", goal: 1250, visibility: .public)
            let app = await TestPhone().launch(at: server, as: anna)
            let editor = PotEditorModel(app, kind: .wish)
            editor.title = "re"
            await editor.save()
            #expect(editor.action.error(in: "goal") != nil)
            await editor.suggest()
            await editor.shop.look(at: try #require(editor.shop.suggestions.first))
            await editor.takeFromShop()
            await editor.pictures.add(onePixel)
            await editor.save()
            let id = try app.shownPotID()

            let (page, saved) = (PotModel(app, id: id), SavedModel(app))
            app.show(.giving(.editPot(id)))
            let again = PotEditorModel(app, editing: id)
            await again.load()
            #expect((again.title, again.goal, again.pictures.ids.count) == ("Red kite", "12.50", 1))
            again.goal = "20"
            await again.save()

            await page.load()
            #expect(app.t.summary(of: try #require(page.pot.value)) == "€0 of €20 · 0 people")
            page.comments.text = "Lovely"
            await page.comments.post()
            #expect(page.comments.text.isEmpty)
            await page.comments.delete(try #require(page.comments.comments.items.first))
            #expect(try await anna(ListComments(id: id)).items.count == 0)
            await page.toggleBookmark()
            await saved.pots.load()
            await saved.remove(try #require(saved.pots.items.first))
            #expect(try await anna(ListBookmarks()).items.count == 0)

            app.show(.giving(.managePot(id)))
            await ManagePotModel(app, id: id).delete()
            #expect(await anna.refusal(GetPot(id: id)) == .notFound)
            #expect(app.place == nil)
        }
    }

    @Test func `a shop's page is shown before anything is taken from it`() async throws {
        let outside: @Sendable (inout Environment) -> Void = { $0.fetcher = KiteShop() }
        try await World.serve(outside: outside) { world, server in
            let anna = try await world.member("anna")
            let app = await TestPhone().launch(at: server, as: anna)
            let editor = PotEditorModel(app, kind: .wish)
            editor.title = "https://shop.example.org/gone"
            await editor.suggest()
            #expect(editor.shop.failure != nil)

            editor.title = "https://shop.example.org/kite"
            await editor.suggest()
            await editor.shop.look(at: try #require(editor.shop.suggestions.first))
            #expect(editor.shop.page?.absoluteString == "https://shop.example.org/kite")
            #expect(editor.goal.isEmpty && editor.pictures.ids.isEmpty)
            await editor.takeFromShop()
            await editor.save()
            let wish = try await anna(GetPot(id: app.shownPotID()))
            #expect((wish.title, wish.goal, wish.pictures.count) == ("Blue kite", cents(1990), 1))
            #expect(wish.shopLink == "https://shop.example.org/kite")
        }
    }

    @Test func `a list is made and shared, a guest brings one of its wishes, and its link is voided`() async throws {
        try await World.serve { world, server in
            let (anna, ben) = try await (world.member("anna"), world.member("ben"))
            try await anna.befriend(ben)
            let kite = try await anna.wish(visibility: .friends)
            let app = await TestPhone().launch(at: server, as: anna)
            let maker = WishListEditorModel(app, editing: nil)
            try await maker.partner.pick("ben")
            await maker.save()
            guard case .wishList(let id)? = app.givingPlace else { throw Problem.notFound }

            let adding = PotEditorModel(app, for: .wishOnList(id))
            (adding.title, adding.goal) = ("A teapot", "30")
            await adding.save()
            let editor = WishListEditorModel(app, editing: id)
            await editor.load()
            #expect(editor.otherWishes.map(\.id) == [kite])
            await editor.add(try #require(editor.otherWishes.first))
            await editor.takeOff(try #require(editor.list?.value?.wishes.last))
            editor.title = "Our wedding"
            await editor.save()
            let own = WishListModel(app, id: id)
            await own.load()
            #expect(own.list.value?.wishes.map(\.title) == ["A teapot"])
            #expect(own.list.value?.title == "Our wedding" && own.list.value?.partner?.username == "ben")

            let phone = TestPhone()
            let guest = await phone.launch(at: server)
            let link = own.link?.absoluteString
            #expect(try await guest.openShared(link) == .wishList(id))
            let shown = WishListModel(guest, id: id)
            await shown.load()
            shown.reservations.name = "Greta"
            await shown.reservations.reserve(try #require(shown.list.value?.wishes.first))
            let teapot = try #require(shown.list.value?.wishes.first)
            #expect(shown.reservations.note(on: teapot) == "You are bringing this." && !shown.isHost)
            await own.load()
            #expect(own.list.value?.wishes.compactMap(own.reservations.note) == [])
            await shown.reservations.cancel(teapot)
            #expect(shown.list.value?.wishes.first?.mayReserve == true)

            await shown.reservations.reserve(teapot)
            await ManagePotModel(app, id: teapot.id).clearReservation()
            await shown.load()
            #expect(shown.list.value?.wishes.first?.mayReserve == true)

            await own.voidLink()
            #expect(try await guest.openShared(link) == nil)
            await editor.delete()
            let lists = WishListsModel(app)
            await lists.lists.load()
            #expect(lists.lists.phase == .empty)
        }
    }

    @Test func `a wish that is shared by link comes true, and its owner says thanks`() async throws {
        try await World.serve { world, server in
            let (anna, ben) = try await (world.member("anna"), world.member("ben", wallet: 1000))
            let wish = try await anna.wish(visibility: .friends)
            let app = await TestPhone().launch(at: server, as: anna)
            let sharing = SharePotModel(app, pot: wish)
            await sharing.load()
            #expect(sharing.audience == "Your friends can see this, and anyone with this link." && sharing.mayVoid)
            let old = sharing.link?.absoluteString
            await sharing.voidLink()

            let bens = await TestPhone().launch(at: server, as: ben)
            #expect(try await bens.openShared(old) == nil)
            #expect(try await bens.openShared(sharing.link?.absoluteString) == .pot(wish))
            try await ben(GiveToPot(id: wish, amount: cents(400), method: .wallet, message: "Fly high"))
            try await ben.give(600, to: wish)
            await world.pass()

            let screen = CelebrationModel(app, pot: wish)
            await screen.load()
            let celebration = try #require(screen.celebration)
            #expect(celebration.headline == "Congratulations! Your wish came true" && celebration.mayThank)
            #expect(celebration.faces.map(\.giver?.username) == ["ben"])
            #expect(celebration.messages.map(\.message) == ["Fly high"])
            await ThanksModel(app, pot: wish).send()
            await screen.load()
            #expect(screen.celebration?.mayThank == false)

            let page = PotModel(bens, id: wish)
            await page.load()
            #expect(page.celebration?.headline == "This wish came true" && !page.isOwn)
            #expect(page.updates.items.map(\.text) == ["Thank you all so much!"])
        }
    }

    @Test func `a surprise for two is planned and revealed, and the second takes their name off it`() async throws {
        try await World.serve { world, server in
            let (anna, cara) = try await (world.member("anna"), world.member("cara"))
            _ = try await world.member("ben")
            let app = await TestPhone().launch(at: server, as: anna)
            let editor = PotEditorModel(app, for: .surprise(username: "ben"))
            await editor.load()
            try await editor.secondRecipient.pick("cara")
            (editor.title, editor.goal) = ("A tandem", "300")
            await editor.save()
            let id = try app.shownPotID()
            #expect(await cara.sees(id) == false)

            let menu = ManagePotModel(app, id: id)
            await menu.pot.load()
            #expect(menu.offers(.reveal) && !menu.offers(.handOver))
            await menu.reveal()
            let caras = await TestPhone().launch(at: server, as: cara)
            let page = PotModel(caras, id: id)
            await page.load()
            #expect(page.celebration?.headline == "Surprise!" && page.isOwn)
            let hers = ManagePotModel(caras, id: id)
            await hers.pot.load()
            #expect(hers.offers(.leaveSurprise) && !hers.offers(.edit) && !hers.offers(.delete))
            await hers.leaveSurprise()
            let left = try await anna(GetPot(id: id))
            #expect(left.surpriseFor?.username == "ben" && left.surprisePartner == nil)
        }
    }
}
