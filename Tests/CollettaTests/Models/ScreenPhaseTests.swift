import CollettaAPI
import CollettaModels
import Testing

@MainActor @Suite(.serialized) struct ScreenPhaseTests {
    private struct Screen {
        let name: String
        /// For a member who has next to nothing.
        let expected: Phase
        let load: @MainActor () async -> Void
        let phase: () -> Phase?
    }

    private func screen<Model: Sendable>(
        _ model: Model, _ expected: Phase, _ load: @escaping @MainActor (Model) async -> Void,
        _ phase: @escaping (Model) -> Phase?
    ) -> Screen {
        Screen(name: "\(Model.self)", expected: expected, load: { await load(model) }, phase: { phase(model) })
    }

    @Test func `every screen that reads is loading, fails, and recovers`() async throws {
        try await World.serve { world, server in
            let (anna, ben, phone) = try await (world.member("anna"), world.member("ben"), TestPhone())
            let pot = try await anna.wish()
            let (card, gift) = try await (
                ben(CreateCard(label: "Own", funding: .init(kind: .wallet))).id, ben.give(5, to: pot, by: .bank).id
            )
            let approval = try await ben.paired().asked(CreateGridCard()).id
            let (app, bens) = await (phone.launch(at: server, as: anna), phone.launch(as: ben))
            let search = SearchModel(app)
            #expect(search.phase == nil)
            search.text = "nothing"

            let screens = [
                screen(HomeModel(app), .empty, { await $0.campaigns.load() }, \.campaigns.phase),
                screen(search, .empty, { await $0.search() }, \.phase),
                screen(SavedModel(app), .empty, { await $0.pots.load() }, \.pots.phase),
                screen(WalletModel(app), .empty, { await $0.load() }, \.entries.phase),
                screen(WalletModel(app), .loaded, { await $0.load() }, \.wallet.phase),
                screen(ProfileModel(app, username: "ben"), .loaded, { await $0.load() }, \.profile.phase),
                screen(ProfileModel(app, username: "ben"), .empty, { await $0.load() }, \.wishes.phase),
                screen(PotModel(app, id: pot), .loaded, { await $0.load() }, \.pot.phase),
                screen(CommentsModel(app, pot: pot), .empty, { await $0.load() }, \.comments.phase),
                screen(PotEditorModel(app, editing: pot), .loaded, { await $0.load() }, \.phase),
                screen(GiveModel(app, pot: pot), .loaded, { await $0.pot.load() }, \.pot.phase),
                screen(GiftModel(bens, id: gift), .loaded, { await $0.follow() }, \.gift.phase),
                screen(MyGiftsModel(app), .empty, { await $0.gifts.load() }, \.gifts.phase),
                screen(FriendsModel(app), .empty, { await $0.load() }, \.friends.phase),
                screen(FeedModel(app), .empty, { await $0.wishes.load() }, \.wishes.phase),
                screen(InboxModel(app), .loaded, { await $0.notices.load() }, \.notices.phase),
                screen(BankAccountModel(app), .loaded, { await $0.load() }, \.saved.phase),
                screen(PayoutsModel(app), .empty, { await $0.payouts.load() }, \.payouts.phase),
                screen(NewPayoutModel(app, pot: pot), .empty, { await $0.account.load() }, \.account.phase),
                screen(CardsModel(app), .empty, { await $0.cards.load() }, \.cards.phase),
                screen(CardModel(bens, id: card), .loaded, { await $0.load() }, \.card.phase),
                screen(CardModel(bens, id: card), .empty, { await $0.load() }, \.payments.phase),
                screen(ControlsModel(bens, card: card), .loaded, { await $0.load() }, \.phase),
                screen(ApprovalsModel(app), .empty, { await $0.load() }, \.pending.phase),
                screen(ApprovalModel(bens, id: approval), .loaded, { await $0.approval.load() }, \.approval.phase),
                screen(ProtectionModel(app), .loaded, { await $0.load() }, \.protection.phase),
                screen(TrustedPayeesModel(app), .empty, { await $0.payees.load() }, \.payees.phase),
                screen(SessionsModel(app), .loaded, { await $0.sessions.load() }, \.sessions.phase),
                screen(AppsModel(app), .empty, { await $0.instances.load() }, \.instances.phase),
                screen(IdentitiesModel(app), .empty, { await $0.identities.load() }, \.identities.phase),
                screen(DeliveryModel(app), .loaded, { await $0.settings.load() }, \.settings.phase),
                screen(AboutModel(app), .loaded, { await $0.load() }, \.site.phase),
            ]
            let faults: [(FaultyTransport.Fault, Failure.Kind)] = [
                (.offline, .noNetwork), (.reply(status: 503, body: ""), .serverDown),
                (.reply(status: 200, body: "[]"), .unreadableReply),
            ]
            for screen in screens {
                #expect(screen.phase() == .loading, "\(screen.name)")
                for (fault, kind) in faults {
                    phone.network.fail(fault, times: 10)
                    await screen.load()
                    #expect(screen.phase()?.failureKind == kind, "\(screen.name)")
                }
                phone.network.fail(.offline, times: 0)
                await screen.load()
                #expect(screen.phase() == screen.expected, "\(screen.name)")
            }
        }
    }

    @Test func `a list pages, sorts, and keeps what it shows when a refresh fails`() async throws {
        try await World.serve { world, server in
            let (anna, phone) = (try await world.member("anna"), TestPhone())
            for number in 1...31 { _ = try await anna.campaign("Boat \(number)") }
            let home = HomeModel(await phone.launch(at: server, as: anna))
            await home.campaigns.load()
            #expect((home.campaigns.items.count, home.campaigns.hasMore) == (30, true))
            await home.campaigns.loadMore()
            #expect((home.campaigns.items.last?.title, home.campaigns.hasMore) == ("Boat 1", false))

            phone.network.fail(.offline)
            await home.campaigns.load()
            #expect((home.campaigns.items.count, home.campaigns.failure?.kind) == (31, .noNetwork))
            home.sort = .oldest
            await home.campaigns.load()
            #expect(home.campaigns.items.first?.title == "Boat 1")
        }
    }
}
