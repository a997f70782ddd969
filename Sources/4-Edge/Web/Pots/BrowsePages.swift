import Addresses
import CollettaAPI
import Markup
import Networking

final class SearchPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SearchPage>) { routes.page(.search) }

    func show() async throws -> HTTPResponse {
        let placeholder = visit.me == nil ? t("Campaigns") : t("Campaigns and people")
        return document(
            t("Search"), tab: .search,
            #"\#(heading(t("Search")))\#(searchForm(.search, placeholder: placeholder))<div class="stack" id="results">\#(try await results())</div>"#
        )
    }

    private func results() async throws -> HTML {
        guard let query = visit.query["q"] else {
            return empty(
                .search, t("What are you looking for?"),
                visit.me == nil ? t("Type part of a title.") : t("Type part of a title or a name."))
        }
        let pots = try await send(ListPots(q: query, cursor: cursor))
        let people = visit.me == nil || cursor != nil ? [] : try await send(SearchPeople(q: query, limit: 10)).items
        let count = pots.items.count + people.count
        let announcement: HTML =
            #"<p class="visually-hidden" data-announce>\#(t("\(count) result|\(count) results"))</p>"#
        guard count > 0 else {
            return
                "\(announcement)\(empty(.search, t("Nothing found"), t("Try fewer or shorter words."), browseButton))"
        }
        let hasWishes = pots.items.contains { $0.kind == .wish }
        let found = hasWishes ? t("Campaigns and wishes") : t("Campaigns")
        let peopleList = menu(
            people.map { menuItem(avatar($0), $0.name, "@" + $0.username, to: .profile($0.username)) })
        return """
            \(announcement)\(if: !people.isEmpty, section(t("People"), peopleList))\
            \(if: !pots.items.isEmpty, section(found, "\(cards(pots.items))\(more(pots.next))"))
            """
    }
}

final class SavedPage: Screen, Routed {
    static func routes(_ routes: inout Routes<SavedPage>) { routes.page(.saved) }

    func show() async throws -> HTTPResponse {
        let pots = try await send(ListBookmarks(cursor: cursor))
        let list: HTML =
            pots.items.isEmpty
            ? empty(.saved, t("Nothing saved yet"), t("Save a campaign to find it here later."), browseButton)
            : pagedCards(pots, named: t("Campaigns"))
        return document(t("Saved"), tab: .saved, "\(heading(t("Saved")))\(list)")
    }
}

extension Link {
    static let search = Link(path: "/search")
    static let saved = Link(path: "/saved")
}
