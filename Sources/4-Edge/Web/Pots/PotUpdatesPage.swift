import Addresses
import CollettaAPI
import Markup
import Networking

final class PotUpdatesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PotUpdatesPage>) {
        routes.form(.potUpdates(.parameter)) { page in
            try await page.send(PostUpdate(id: page.id(), text: page.text("text")))
            return page.redirect(to: .pot(page.id()), .posted)
        }
        routes.action(.potUpdateDelete(.parameter, .parameter("update"))) {
            try await $0.sendAndReturn(DeleteUpdate(id: $0.id(), update: $0.id("update")))
        }
    }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        let updates = try await send(ListUpdates(id: pot.id, cursor: cursor))
        let path = Link.potUpdates(pot.id)
        let isOwn = pot.mayManage == true
        let post = form(path)
        let hint =
            visit.installation.sendsMail
            ? t("It appears on the page, and is mailed to the members who gave.") : t("It appears on the page.")
        let editor = post.wrap(
            "\(post.textArea("text", t("What is new?"), rows: 5, hint: hint))\(post.submit(t("Post the update")))")
        let posted = list(updates.items) { update -> HTML? in
            guard isOwn else { return nil }
            return form(.potUpdateDelete(pot.id, update.id)).confirmation(
                t("Delete"), effect: t("This cannot be undone."), answer: t("Delete it"))
        }
        return document(
            t("Updates"), width: .medium,
            """
            \(heading(t("Updates"), back: (pot.title, Link.pot(pot.id))))\(if: isOwn, editor)\
            \(updates.items.isEmpty ? #"<p class="muted">\#(t("No updates yet."))</p>"# : posted)\
            \(more(updates.next, at: path))
            """)
    }
}

extension Screen {
    func list(_ updates: [PotUpdate], action: (PotUpdate) -> HTML? = { _ in nil }) -> HTML {
        let items = updates.map {
            #"<li>\#(small: date($0.createdAt))<p class="prose">\#($0.text)</p>\#(action($0))</li>"# as HTML
        }
        return #"<ol class="updates">\#(items)</ol>"#
    }
}

extension Link {
    static func potUpdates(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/updates") }
    fileprivate static func potUpdateDelete(_ id: ID<Pot>, _ update: ID<PotUpdate>) -> Link {
        Link(path: "/p/\(id)/updates/\(update)/delete")
    }
}
