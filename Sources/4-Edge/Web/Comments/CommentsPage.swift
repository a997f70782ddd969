import CollettaAPI
import Markup
import Networking

struct CommentsPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/p/{id}/comments") { try await $0.sendAndReturn(PostComment(id: $0.id(), text: $0.text("text"))) }
        routes.action("/p/{id}/comments/{comment}/delete") {
            try await $0.sendAndReturn(DeleteComment(id: $0.id(), comment: $0.id("comment")))
        }
        routes.action("/p/{id}/comments/{comment}/report") { page in
            try await page.send(ReportPot(id: page.id(), reason: page.text("reason"), comment: page.id("comment")))
            return page.redirect(to: "/p/\(page.id() as ID<Pot>)", .reported)
        }
    }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        let comments = try await send(ListComments(id: pot.id, cursor: cursor))
        let path = "/p/\(pot.id)/comments"
        let lines = comments.items.map { "\(row($0))\(moderation(of: $0, at: "\(path)/\($0.id)", on: pot))" as HTML }
        return document(
            t("Comments"), width: .medium,
            """
            \(heading(t("Comments"), back: (pot.title, "/p/\(pot.id)")))\(commentForm(on: pot))\
            \(if: !lines.isEmpty, rows(lines))\(more(comments.next, at: path))
            """)
    }

    private func moderation(of comment: PotComment, at path: String, on pot: Pot) -> HTML {
        if isOperator || comment.author.id == visit.me?.id || pot.mayManage == true {
            return form(path + "/delete").confirmation(
                t("Delete"), effect: t("This cannot be undone."), answer: t("Delete the comment"))
        }
        let form = form(path + "/report")
        return form.disclosure(
            t("Report"), icon: .flag,
            "\(form.textArea("reason", t("What is wrong with it?")))\(form.submit(t("Send the report"), .secondary))")
    }
}

extension Screen {
    func row(_ comment: PotComment) -> HTML {
        """
        \(avatar(comment.author))<div>\(link(comment.author.name, to: "/u/\(comment.author.username)"))\
        \(small: date(comment.createdAt))<p class="prose">\(comment.text)</p></div>
        """
    }

    func commentForm(on pot: Pot) -> HTML? {
        guard !pot.isTakenDown else { return nil }
        guard visit.me != nil else {
            return actions([
                button(t("Sign in to comment"), to: Link("/sign-in", ["next": "/p/\(pot.id)"]), .small, icon: .comment)
            ])
        }
        let form = form("/p/\(pot.id)/comments")
        return form.wrap(
            "\(form.textArea("text", t("Your comment"), rows: 2))\(form.submit(t("Post the comment"), .secondary))")
    }
}
