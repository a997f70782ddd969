import Addresses
import CollettaAPI
import Markup
import Networking

final class PotUpdatesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PotUpdatesPage>) {
        routes.form(.potUpdates(.parameter), fileBytes: severalPicturesBytes) { page in
            try await page.send(PostUpdate(id: page.id(), text: page.text("text"), pictures: page.keptPictures()))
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
        let editor = post.wrap(updateFields(post, t("What is new?"), value: nil, button: t("Post the update")))
        let posted = list(updates.items) { update -> HTML? in
            guard isOwn || (update.thanker != nil && update.thanker?.id == visit.me?.id) else { return nil }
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

final class ThanksPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ThanksPage>) {
        routes.form(.potThanks(.parameter), fileBytes: severalPicturesBytes) { page in
            try await page.send(ThankGivers(id: page.id(), text: page.text("text"), pictures: page.keptPictures()))
            return page.redirect(to: .pot(page.id()), .thanked)
        }
    }

    func show() async throws -> HTTPResponse {
        try member()
        let pot = try await send(GetPot(id: id()))
        guard isMine(pot) else { throw Problem.notTheOwner }
        let form = form(.potThanks(pot.id))
        let fields = updateFields(
            form, t("Your words"), value: t("Thank you all so much!"), button: t("Send my thanks"))
        return document(
            t("Say thanks"), width: .narrow,
            "\(heading(t("Say thanks"), back: (pot.title, Link.pot(pot.id))))\(form.wrap(fields))")
    }
}

extension Screen {
    fileprivate func updateFields(_ form: Form, _ label: String, value: String?, button: String) -> HTML {
        """
        \(form.textArea("text", label, value: value, rows: 5, hint: markdownHint))\
        \(folded(t("Add pictures"), icon: .upload, isOpen: form.wasSent, form.pictures(t("Pictures"), current: [])))\
        \(small: t("It appears on the page, and reaches those who gave."))\
        \(form.submit(button))
        """
    }

    func list(_ updates: [PotUpdate], action: (PotUpdate) -> HTML? = { _ in nil }) -> HTML {
        let items = updates.map { update -> HTML in
            let thanks = update.thanker.map { t("Thanks from \($0.name)") }
            return """
                <li>\
                \(small: dotted(thanks, relativeDate(update.createdAt)))\
                \(story(update.text, isPlain: update.isPlainText))\
                \(gallery(update.pictures ?? [], isWhole: true))\
                \(action(update))\
                </li>
                """
        }
        return #"<ol class="updates">\#(items)</ol>"#
    }
}

extension Link {
    static func potThanks(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/thanks") }
    static func potUpdates(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/updates") }
    fileprivate static func potUpdateDelete(_ id: ID<Pot>, _ update: ID<PotUpdate>) -> Link {
        Link(path: "/p/\(id)/updates/\(update)/delete")
    }
}
