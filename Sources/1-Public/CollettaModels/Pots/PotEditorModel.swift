import CollettaAPI
import Foundation
import Languages
import Observation

/// Makes or edits a campaign or a wish.
@MainActor @Observable public final class PotEditorModel {
    public enum Purpose: Sendable, Equatable {
        case new(Pot.Kind)
        case surprise(username: String?)
        /// The list sets its deadline and its audience.
        case wishOnList(ID<WishList>)
        case edit(ID<Pot>)
    }

    public let purpose: Purpose
    public private(set) var kind = Pot.Kind.wish
    public var title = ""
    public var story = ""
    public var goal = ""
    public var shopLink = ""
    public var hasDeadline = false
    public var deadline = Date().addingTimeInterval(30 * 86_400)
    public var allOrNothing = false
    public var visibility = Pot.Visibility.friends
    /// Usernames.
    public private(set) var chosenFriends: Set<String> = []
    public var hasRevealDay = false
    public var revealDay = Date().addingTimeInterval(30 * 86_400)
    /// Whose a new campaign is. Nil for the member's own.
    public var organisation: ID<Organisation>?
    public private(set) var organisations: [OrganisationLabel] = []
    public let recipient: PersonChoice
    public let secondRecipient: PersonChoice
    public let pictures: PictureDrafts
    public let shop: ShopSearch
    public let friends: PagedList<Person>
    public let action: Action

    private let app: AppModel
    private let original: Resource<Pot>?

    public init(_ app: AppModel, for purpose: Purpose) {
        self.app = app
        self.purpose = purpose
        let action = Action(app)
        self.action = action
        pictures = PictureDrafts(action: action)
        recipient = PersonChoice(app)
        secondRecipient = PersonChoice(app)
        shop = ShopSearch(app)
        friends = PagedList(app) { ListFriends() }
        if case .edit(let id) = purpose {
            original = Resource(app) { try await app.send(GetPot(id: id)) }
        } else {
            original = nil
        }
        if purpose == .new(.campaign) {
            kind = .campaign
            visibility = .public
        }
    }

    public convenience init(_ app: AppModel, kind: Pot.Kind) { self.init(app, for: .new(kind)) }

    public convenience init(_ app: AppModel, editing id: ID<Pot>) { self.init(app, for: .edit(id)) }

    public var isNew: Bool { original == nil }
    public var phase: Phase { original?.phase ?? .loaded }
    public var plansSurprise: Bool { if case .surprise = purpose { true } else { false } }
    public var isForList: Bool { if case .wishOnList = purpose { true } else { false } }
    public var isSecret: Bool { plansSurprise || original?.value?.isSecret == true }

    /// A campaign that was given another audience through the API keeps it on offer.
    public var visibilities: [Pot.Visibility] {
        let usual: [Pot.Visibility] = kind == .wish ? [.friends, .chosen, .link, .public] : [.public, .link]
        guard let stored = original?.value?.visibility, !usual.contains(stored) else { return usual }
        return usual + [stored]
    }

    public func name(of visibility: Pot.Visibility) -> String {
        let isForTheirFriends = plansSurprise || original?.value?.isForTheirFriends == true
        return visibility == .friends && isForTheirFriends ? app.t("Their friends") : app.t.name(of: visibility)
    }

    /// It fills the fields once, so what was typed since is kept.
    public func load() async {
        if let original, original.value == nil {
            await original.load()
            if let pot = original.value { fill(from: pot) }
        }
        if case .surprise(let username?) = purpose, recipient.chosen == nil {
            await recipient.choose(username: username)
        }
        if purpose == .new(.campaign), organisations.isEmpty { await loadOrganisations() }
        if kind == .wish { await friends.load() }
    }

    /// For each change of a new wish's title, which may be a shop's link.
    public func suggest() async {
        await shop.search(for: kind == .wish && isNew && shopLink.isEmpty ? title : "")
    }

    /// Fills the fields from the product that is being looked at.
    public func takeFromShop() async {
        guard let product = shop.take() else { return }
        title = product.title
        story = product.description
        shopLink = product.shopLink ?? ""
        goal = product.price.map(app.t.language.typed) ?? goal
        // A wish is worth making even when its pictures cannot be had.
        for link in product.pictureLinks.prefix(3) where pictures.hasRoom {
            if let picture = try? await app.send(ImportPicture(link: link)) { pictures.ids.append(picture.id) }
        }
    }

    public func toggle(_ friend: Person) { chosenFriends.formSymmetricDifference([friend.username]) }

    public func save() async {
        switch purpose {
        case .new, .surprise:
            if let made = await action.submit({ try creation() }) { app.leave(for: .giving(.pot(made.id))) }
        case .wishOnList(let list):
            if await action.submit({ AddToWishList(id: list, newWishes: [try newWish()]) }) != nil { app.leave() }
        case .edit(let id):
            guard original?.value != nil else { return }
            if await action.submit({ try change(of: id) }) != nil { app.leave() }
        }
    }

    private func creation() throws -> CreatePot {
        if plansSurprise, recipient.chosen == nil { throw Problem.invalid("surpriseFor", "Choose a person.") }
        return CreatePot(
            kind: kind, title: title, description: story, goal: try app.amount(goal, field: "goal"), deadline: end,
            allOrNothing: allOrNothing, visibility: visibility, pictures: pictures.ids, chosenFriends: audience,
            surpriseFor: recipient.chosen?.username, revealAt: revealTime, shopLink: shopLink.oneLine.nonEmpty,
            organisation: organisation, surprisePartner: secondRecipient.chosen?.username)
    }

    private func newWish() throws -> NewWish {
        NewWish(
            title: title, goal: try app.amount(goal, field: "goal"), description: story, pictures: pictures.ids,
            shopLink: shopLink.oneLine.nonEmpty)
    }

    private func change(of id: ID<Pot>) throws -> UpdatePot {
        var removed: [UpdatePot.Removable] = []
        if !hasDeadline { removed.append(.deadline) }
        if isSecret, !hasRevealDay { removed.append(.revealAt) }
        if shopLink.oneLine.isEmpty { removed.append(.shopLink) }
        return UpdatePot(
            id: id, title: title, description: story, goal: try app.amount(goal, field: "goal"), deadline: end,
            allOrNothing: allOrNothing, visibility: visibility, pictures: pictures.ids, remove: removed,
            chosenFriends: audience, revealAt: revealTime, shopLink: shopLink.oneLine.nonEmpty)
    }

    private var audience: [String]? { visibility == .chosen ? chosenFriends.sorted() : nil }

    private var end: Timestamp? {
        guard hasDeadline else { return nil }
        let day = Timestamp(deadline).day(in: .current)
        return kept(original?.value?.deadline, ifOn: day) ?? day.end(in: app.t.zone)
    }

    /// The morning of the chosen day.
    private var revealTime: Timestamp? {
        guard isSecret, hasRevealDay else { return nil }
        let day = Timestamp(revealDay).day(in: .current)
        return kept(original?.value?.revealAt, ifOn: day) ?? day.start(in: app.t.zone).adding(seconds: 8 * 3600)
    }

    /// Only the day is shown, so the hour stays while that does.
    private func kept(_ stored: Timestamp?, ifOn day: Day) -> Timestamp? {
        stored?.day(in: app.t.zone) == day ? stored : nil
    }

    /// An operator's campaign is the club's unless they say otherwise.
    private func loadOrganisations() async {
        let all = (try? await app.send(ListOrganisations()))?.items ?? []
        let owned = all.filter { $0.isOwner && !$0.isInvited && $0.id != .club }
        organisations = owned.map { OrganisationLabel(id: $0.id, name: $0.name) }
        guard app.me?.role == .operator else { return }
        organisations.insert(OrganisationLabel(id: .club, name: app.installation?.name ?? ""), at: 0)
        organisation = .club
    }

    private func fill(from pot: Pot) {
        kind = pot.kind
        title = pot.title
        story = pot.description
        goal = app.t.language.typed(pot.goal)
        shopLink = pot.shopLink ?? ""
        allOrNothing = pot.allOrNothing
        visibility = pot.visibility
        pictures.ids = pot.pictures
        chosenFriends = Set(pot.chosenFriends?.map(\.username) ?? [])
        hasDeadline = pot.deadline != nil
        deadline = pot.deadline?.day(in: app.t.zone).start(in: .current).date ?? deadline
        hasRevealDay = pot.revealAt != nil
        revealDay = pot.revealAt?.day(in: app.t.zone).start(in: .current).date ?? revealDay
    }
}
