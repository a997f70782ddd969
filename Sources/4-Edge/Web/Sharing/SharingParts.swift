import Addresses
import CollettaAPI
import Languages
import Markup

extension Screen {
    /// The link that the visitor can pass on: their own, the one that they came by, or the plain address.
    func shareAddress(of pot: Pot) -> String {
        // The key may be a list's, which opens more than this.
        let needsKey = pot.isSecret || (pot.visibility != .public && pot.visibility != .link)
        let page = visit.shareKey.flatMap { needsKey ? Link.shared(key: $0) : nil } ?? .pot(pot.id)
        return pot.shareLink ?? visit.publicURL + page.description
    }

    /// For a member who came by a share link and signed in on the way.
    func holdShareLink() async {
        guard visit.me != nil, let key = visit.shareKey else { return }
        _ = try? await send(OpenShareLink(key: key))
    }

    func sharingBox(_ address: String, audience: String, voiding: Link) -> HTML {
        let void = form(voiding).confirmation(
            t("Void this link"), effect: t("It stops working for everyone who has it, and you get a new one."),
            answer: t("Void it"), isDangerous: false)
        return """
            <div class="stack sharing">\
            <p>\(Icon.lock)<span>\(audience)</span></p>\
            \(secretLink(address))\
            \(void)\
            </div>
            """
    }

    func audience(of pot: Pot) -> String {
        let chosen = pot.chosenFriends?.count ?? 0
        let who =
            switch pot.visibility {
            case .public where pot.isSecret, .link where pot.isSecret:
                t("Every member can see this, and anyone with this link.")
            case .public: t("Everyone can see this.")
            case .link: t("Anyone with this link or this page's address can see this.")
            case .friends where pot.isForTheirFriends == true:
                t("The friends of \(recipients(of: pot)) can see this, and anyone with this link.")
            case .friends: t("Your friends can see this, and anyone with this link.")
            case .chosen where chosen == 0: t("Only those with this link can see this.")
            case .chosen:
                t(
                    "\(chosen) chosen friend can see this, and anyone with this link.|\(chosen) chosen friends can see this, and anyone with this link."
                )
            }
        let list = pot.list.map { t("So can those with the link to “\($0.title)”.") }
        let secret =
            pot.isSecret ? t("Keep the link from \(recipients(of: pot)): it opens for anyone who is signed out.") : nil
        return [who, list, secret].compactMap { $0 }.joined(separator: " ")
    }

    /// What chat apps show for a link.
    func preview(title: String, summary: String, picture: ID<Picture>?, address: Link, isListed: Bool) -> HTML {
        let image = picture.map { visit.keyed(.picture($0, .large)) } ?? Assets.link("cover.png")
        let words = summary.cut(toScalars: 200)
        let own = visit.shareKey.map(Link.shared(key:)).flatMap {
            visit.request.path == Link.shared.description ? $0 : nil
        }
        return """
            <meta name="description" content="\(words)">
            <meta property="og:type" content="website">
            <meta property="og:title" content="\(title)">
            <meta property="og:description" content="\(words)">
            <meta property="og:url" content="\(visit.publicURL + (own ?? visit.keyed(address)).description)">
            <meta property="og:image" content="\(visit.publicURL + image.description)">
            <meta property="og:site_name" content="\(visit.installation.name)">
            <meta name="twitter:card" content="summary_large_image">
            \(if: !isListed || visit.shareKey != nil, #"<meta name="robots" content="noindex">"#)
            """
    }

    func preview(of pot: Pot) -> HTML {
        guard !pot.isSecret else { return secretPreview(at: .pot(pot.id)) }
        let whose = pot.kind == .wish ? t("For \(recipients(of: pot))") : nil
        let summary = dotted(whose, t("\(pot.raised) of \(pot.goal)"), pot.storyOnOneLine)
        return preview(
            title: pot.title, summary: summary, picture: pot.pictures.first, address: .pot(pot.id),
            isListed: pot.visibility == .public)
    }

    /// A preview shows on lock screens and in group chats, so it says neither what nor for whom.
    func secretPreview(at address: Link) -> HTML {
        preview(
            title: t("A surprise"), summary: t("Shh! Open the link to see who it is for, and chip in."), picture: nil,
            address: address, isListed: false)
    }
}
