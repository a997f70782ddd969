import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// An owner's further ways to share: a link with an amount, and the box for another site.
final class SharePage: Screen, Routed {
    static func routes(_ routes: inout Routes<SharePage>) {
        routes.form(.potShare(.parameter)) {
            $0.redirectToPot(try await $0.send(VoidShareLink(id: $0.id())).id)
        }
        routes.action(.potAmountLink(.parameter)) { try await $0.show(amount: $0.amount("amount")) }
        routes.page(.potEmbed(.parameter)) { try await $0.embed() }
    }

    func show() async throws -> HTTPResponse { try await show(amount: nil) }

    private func show(amount: Money?) async throws -> HTTPResponse {
        try member()
        let pot = try await send(GetPot(id: id()))
        guard let address = pot.shareLink.flatMap(Link.init(external:)) else { throw Problem.notTheOwner }
        let form = form(.potAmountLink(pot.id))
        let withAmount = amount.map { amount -> HTML in
            let link = address.with(["amount": amount.decimal]).description
            return "\(secretLink(link))\(actions([shareButton(link)]))"
        }
        let fields: HTML = """
            <h2>\(t("A link with an amount"))</h2>\
            \(form.amount("amount", t("Amount"), hint: t("It is filled in for the giver, who can change it.")))\
            \(withAmount)\
            \(form.submit(t("Make the link"), .secondary))
            """
        return document(
            t("Share"), width: .medium,
            """
            \(heading(t("Share"), back: (pot.title, Link.pot(pot.id)), actions: [shareButton(address.description, .primary)]))\
            \(secretLink(address.description))\
            \(form.wrap(fields))\
            \(if: pot.isEmbeddable, embedding(pot))
            """)
    }

    private func redirectToPot(_ id: ID<Pot>) -> HTTPResponse {
        visit.shareKey = nil
        return redirect(to: .pot(id), .voided)
    }

    private func embedding(_ pot: Pot) -> HTML {
        let source = Link(external: visit.publicURL + Link.potEmbed(pot.id).description) ?? .home
        let frame: HTML =
            #"<iframe src="\#(source)" title="\#(pot.title)" width="340" height="440" style="border:0;max-width:100%"></iframe>"#
        let code = String(decoding: frame.bytes, as: UTF8.self)
        return """
            <section class="card">\
            <h2>\(t("On your own website"))</h2>\
            <p>\(t("Paste this into any page. It shows the campaign's progress, and a button to give."))</p>\
            <div class="secret"><code>\(code)</code>\(copyButton(code, of: t("Code"), .small))</div>\
            </section>
            """
    }

    /// The only page that another site may frame. It has no form and nothing of the visitor's.
    private func embed() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        guard pot.isEmbeddable else { throw Problem.notFound }
        visit.mayBeFramed = true
        let target = pot.takesGifts ? Link.potGive(pot.id).with(["amount": visit.query["amount"]]) : .pot(pot.id)
        return bareDocument(
            pot.title, class: "embed",
            """
            \(cover(of: pot, .small))\
            <h1><a href="\(Link.pot(pot.id))" target="_blank">\(pot.title)</a></h1>\
            \(progressBox(of: pot))\
            <a class="button" href="\(target)" target="_blank">\(Icon.gift)\(pot.takesGifts ? t("Give") : t("Read more"))</a>
            """)
    }
}

extension Pot {
    fileprivate var isEmbeddable: Bool { kind == .campaign && visibility == .public && !isTakenDown }
}

extension Link {
    static func potShare(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/share") }
    fileprivate static func potAmountLink(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/share/amount") }
    fileprivate static func potEmbed(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/embed") }
}
