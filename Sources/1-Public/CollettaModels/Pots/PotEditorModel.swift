import CollettaAPI
import Foundation
import Observation

/// Makes or edits a campaign or a wish.
@MainActor @Observable public final class PotEditorModel {
    public private(set) var kind: Pot.Kind
    public var title = ""
    public var story = ""
    public var goal = ""
    public var hasDeadline = false
    public var deadline = Date().addingTimeInterval(30 * 86_400)
    public var allOrNothing = false
    public var visibility: Pot.Visibility
    /// Usernames.
    public private(set) var chosenFriends: Set<String> = []
    /// A username. Only for a new wish.
    public var surpriseFor = ""
    public private(set) var pictures: [ID<Picture>] = []
    public private(set) var suggestions: [Product] = []
    public let friends: PagedList<Person>
    public let action: Action

    private let app: AppModel
    private let original: Resource<Pot>?
    private var shopLink: String?

    public init(_ app: AppModel, kind: Pot.Kind) {
        self.app = app
        original = nil
        friends = PagedList(app) { ListFriends() }
        action = Action(app)
        self.kind = kind
        visibility = kind == .wish ? .friends : .public
    }

    public init(_ app: AppModel, editing id: ID<Pot>) {
        self.app = app
        friends = PagedList(app) { ListFriends() }
        action = Action(app)
        original = Resource(app) { try await app.send(GetPot(id: id)) }
        kind = .campaign
        visibility = .public
    }

    public var isNew: Bool { original == nil }
    public var phase: Phase { original?.phase ?? .loaded }
    public var visibilities: [Pot.Visibility] {
        kind == .wish ? [.friends, .chosen, .link, .public] : [.public, .link]
    }
    public var mayAddPicture: Bool { pictures.count < (kind == .wish ? 6 : 1) }

    /// It fills the fields once, so what was typed since is kept.
    public func load() async {
        if let original, original.value == nil {
            await original.load()
            if let pot = original.value { fill(from: pot) }
        }
        if kind == .wish { await friends.load() }
    }

    /// For each change of a wish's title, which may be a shop's link. Suggestions that fail are simply absent.
    public func suggest() async {
        guard kind == .wish, isNew, shopLink == nil, let typed = title.oneLine.nonEmpty else {
            suggestions = []
            return
        }
        guard await pauseForTyping() else { return }
        let isLink = typed.hasPrefix("https://") || typed.hasPrefix("http://")
        let found =
            try? await isLink ? [app.send(ReadShopPage(link: typed))] : app.send(SuggestProducts(q: typed)).items
        if typed == title.oneLine { suggestions = found ?? [] }
    }

    public func choose(_ suggestion: Product) async {
        var product = suggestion
        if let id = suggestion.id { product = await action.send(GetProduct(id: id)) ?? suggestion }
        title = product.title
        story = product.description
        shopLink = product.shopLink
        suggestions = []
        goal = product.price.map(app.t.language.typed) ?? goal
        for link in product.pictureLinks where mayAddPicture {
            if let picture = try? await app.send(ImportPicture(link: link)) { pictures.append(picture.id) }
        }
    }

    public func addPicture(_ file: Data) async {
        if mayAddPicture, let picture = await action.send(UploadPicture(file: file)) { pictures.append(picture.id) }
    }

    public func removePicture(_ id: ID<Picture>) { pictures.removeAll { $0 == id } }

    public func toggle(_ friend: Person) { chosenFriends.formSymmetricDifference([friend.username]) }

    public func save() async {
        let day = Timestamp(deadline).day(in: .current)
        let zone = app.t.zone
        let kept = original?.value?.deadline.flatMap { $0.day(in: zone) == day ? $0 : nil }
        let end = hasDeadline ? kept ?? day.end(in: zone) : nil
        let chosen = visibility == .chosen ? chosenFriends.sorted() : nil
        if let original {
            guard let id = original.value?.id else { return }
            let saved = await action.submit {
                UpdatePot(
                    id: id, title: title, description: story, goal: try app.amount(goal, field: "goal"), deadline: end,
                    allOrNothing: allOrNothing,
                    visibility: visibility, pictures: pictures, remove: end == nil ? [.deadline] : nil,
                    chosenFriends: chosen)
            }
            if saved != nil { app.leave() }
        } else {
            let made = await action.submit {
                CreatePot(
                    kind: kind, title: title, description: story, goal: try app.amount(goal, field: "goal"),
                    deadline: end, allOrNothing: allOrNothing,
                    visibility: visibility, pictures: pictures, chosenFriends: chosen,
                    surpriseFor: surpriseFor.oneLine.nonEmpty, shopLink: shopLink)
            }
            if let made { app.leave(for: .giving(.pot(made.id))) }
        }
    }

    private func fill(from pot: Pot) {
        kind = pot.kind
        title = pot.title
        story = pot.description
        goal = app.t.language.typed(pot.goal)
        allOrNothing = pot.allOrNothing
        visibility = pot.visibility
        pictures = pot.pictures
        chosenFriends = Set(pot.chosenFriends?.map(\.username) ?? [])
        hasDeadline = pot.deadline != nil
        deadline = pot.deadline?.day(in: app.t.zone).start(in: .current).date ?? deadline
    }
}
