import Addresses
import CollettaAPI
import Markup
import Networking

final class CommentsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<CommentsPage>) {
        routes.form(.potComments(.parameter)) {
            try await $0.sendAndReturn(PostComment(id: $0.id(), text: $0.text("text")))
        }
        routes.action(.potCommentDelete(.parameter, .parameter("comment"))) {
            try await $0.sendAndReturn(DeleteComment(id: $0.id(), comment: $0.id("comment")))
        }
        routes.action(.potCommentReport(.parameter, .parameter("comment"))) { page in
            try await page.send(ReportPot(id: page.id(), reason: page.text("reason"), comment: page.id("comment")))
            return page.redirect(to: .pot(page.id()), .reported)
        }
    }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        let comments = try await send(ListComments(id: pot.id, cursor: cursor))
        let path = Link.potComments(pot.id)
        let lines = comments.items.map {
            "\(row($0))\(moderation(of: $0, on: pot))" as HTML
        }
        return document(
            t("Comments"), width: .medium,
            """
            \(heading(t("Comments"), back: (pot.title, Link.pot(pot.id))))\(commentForm(on: pot))\
            \(if: !lines.isEmpty, rows(lines))\(more(comments.next, at: path))
            """)
    }

    private func moderation(of comment: PotComment, on pot: Pot) -> HTML {
        if isOperator || comment.author.id == visit.me?.id || pot.mayManage == true {
            return form(.potCommentDelete(pot.id, comment.id)).confirmation(
                t("Delete"), effect: t("This cannot be undone."), answer: t("Delete the comment"))
        }
        let form = form(.potCommentReport(pot.id, comment.id))
        return form.disclosure(
            t("Report"), icon: .flag,
            "\(form.textArea("reason", t("What is wrong with it?")))\(form.submit(t("Send the report"), .secondary))")
    }
}

extension Screen {
    func row(_ comment: PotComment) -> HTML {
        """
        \(avatar(comment.author))<div>\(link(comment.author.name, to: .profile(comment.author.username)))\
        \(small: relativeDate(comment.createdAt))<p class="prose">\(comment.text)</p></div>
        """
    }

    func commentForm(on pot: Pot) -> HTML? {
        guard !pot.isTakenDown else { return nil }
        guard visit.me != nil else {
            return actions([
                button(
                    t("Sign in to comment"), to: .signIn.with(["next": visit.keyed(.pot(pot.id)).description]), .small,
                    icon: .comment)
            ])
        }
        let form = form(.potComments(pot.id))
        return form.wrap(
            "\(form.textArea("text", t("Your comment"), rows: 2))\(form.submit(t("Post the comment"), .secondary))")
    }
}

extension Link {
    static func potComments(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/comments") }
    static func potCommentDelete(_ id: ID<Pot>, _ comment: ID<PotComment>) -> Link {
        Link(path: "/p/\(id)/comments/\(comment)/delete")
    }
    fileprivate static func potCommentReport(_ id: ID<Pot>, _ comment: ID<PotComment>) -> Link {
        Link(path: "/p/\(id)/comments/\(comment)/report")
    }
}
