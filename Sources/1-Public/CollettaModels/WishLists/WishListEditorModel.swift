import CollettaAPI
import Foundation
import Observation

/// Makes a list, or edits one and what is on it.
@MainActor @Observable public final class WishListEditorModel {
    public var title = ""
    public var hasDay = false
    public var day = Date().addingTimeInterval(30 * 86_400)
    public let partner: PersonChoice
    /// Nil for a list that is yet to be made.
    public let list: Resource<WishList>?
    public let action: Action

    private let app: AppModel
    private var ownWishes: [Pot] = []

    public init(_ app: AppModel, editing id: ID<WishList>?) {
        self.app = app
        partner = PersonChoice(app)
        action = Action(app)
        if let id {
            list = Resource(app) { try await app.send(GetWishList(id: id)) }
        } else {
            list = nil
        }
    }

    public var phase: Phase { list?.phase ?? .loaded }
    public var mayChoosePartner: Bool { list == nil || list?.value?.owner.id == app.me?.id }

    /// The member's open wishes that are not on it.
    public var otherWishes: [Pot] {
        let listed = Set(list?.value?.wishes.map(\.id) ?? [])
        return ownWishes.filter { $0.takesGifts && $0.surpriseFor == nil && !listed.contains($0.id) }
    }

    /// It fills the fields once, so what was typed since is kept.
    public func load() async {
        guard let list, let me = app.me else { return }
        if list.value == nil {
            await list.load()
            if let stored = list.value { fill(from: stored) }
        }
        let own = ListPots(kind: .wish, sort: .ending, owner: me.username, limit: 100)
        if let page = try? await app.send(own) { ownWishes = page.items }
    }

    public func save() async {
        guard let list else { return await create() }
        guard let stored = list.value else { return }
        var change = UpdateWishList(id: stored.id, title: title, day: chosenDay, remove: hasDay ? [] : [.day])
        if mayChoosePartner, partner.chosen?.id != stored.partner?.id {
            change.partner = partner.chosen?.username
            if partner.chosen == nil { change.remove?.append(.partner) }
        }
        if await action.send(change) != nil { app.leave() }
    }

    public func add(_ wish: Pot) async {
        guard let list, let id = list.value?.id else { return }
        list.value = await action.send(AddToWishList(id: id, wishes: [wish.id])) ?? list.value
    }

    public func takeOff(_ wish: Pot) async {
        guard let list, let id = list.value?.id else { return }
        list.value = await action.send(RemoveFromWishList(id: id, wish: wish.id)) ?? list.value
    }

    /// A list for two is left to the other. The list's own page is left along with the editor.
    public func delete() async {
        guard let id = list?.value?.id, await action.send(DeleteWishList(id: id)) != nil else { return }
        app.leave()
        app.leave()
    }

    private var chosenDay: Day? { hasDay ? Timestamp(day).day(in: .current) : nil }

    private func create() async {
        let name = title.oneLine.nonEmpty ?? app.t("My wish list")
        let made = await action.send(CreateWishList(title: name, day: chosenDay, partner: partner.chosen?.username))
        if let made { app.leave(for: .giving(.wishList(made.id))) }
    }

    private func fill(from stored: WishList) {
        title = stored.title
        hasDay = stored.day != nil
        day = stored.day?.start(in: .current).date ?? day
        partner.chosen = stored.partner
    }
}
