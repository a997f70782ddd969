import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Who runs the site, and on which terms.
final class AboutPage: Screen, Routed {
    static func routes(_ routes: inout Routes<AboutPage>) {
        routes.page(.contact)
        routes.page(.legalNotice) { try await $0.legalNotice() }
        routes.page(.privacy) { try await $0.privacy() }
        routes.file(.logo) { page in
            let logo = try await page.send(GetLogo())
            var response = HTTPResponse(logo)
            response.add("Cache-Control", "public, max-age=86400")
            return response
        }
    }

    func show() async throws -> HTTPResponse {
        let site = try await send(GetSiteDetails())
        let edit = isOperator ? button(t("Edit"), to: .officeSite, .small, icon: .edit) : nil
        return document(
            t("Contact"), tab: .contact, width: .medium,
            "\(heading(t("Contact"), back: (t("Home"), Link.home), actions: [edit]))\(card(of: site))")
    }

    private func legalNotice() async throws -> HTTPResponse {
        let site = try await send(GetSiteDetails())
        return page(t("Legal notice"), "\(site.legalNotice.map(story))\(card(of: site))")
    }

    private func privacy() async throws -> HTTPResponse {
        let site = try await send(GetSiteDetails())
        let facts = [
            t(
                "\(site.holder) runs this site, and keeps what you enter here: your name, address and messages, your gifts, and what the bank reports of a payment."
            ),
            t(
                "Your name, amount and message are shown to those who can see what you gave to. Your name is not, if you give anonymously."
            ),
            t(
                "Cookies keep you signed in, protect forms, and remember your language and what you did as a guest. Nothing tracks you."
            ),
            t(
                "Members can download or delete their data in their profile. The books keep amounts, and the names on bank statements."
            ),
        ]
        let text = site.privacyText.map(story) ?? #"<div class="story">\#(facts.map { "<p>\($0)</p>" as HTML })</div>"#
        return page(t("Privacy"), "\(text)\(card(of: site))")
    }

    private func page(_ title: String, _ content: HTML) -> HTTPResponse {
        document(title, width: .medium, "\(heading(title, back: (t("Home"), Link.home)))\(content)")
    }

    private func card(of site: SiteDetails) -> HTML {
        let ways = [
            site.contactEmail.map { button($0, to: Link(mailTo: $0), icon: .mail) },
            site.contactPhone.map { button($0, to: Link(phone: $0), .secondary, icon: .phone) },
        ]
        let people = site.contactName ?? site.operators.joined(separator: ", ").nonEmpty
        return """
            <section class="card">\
            <h2>\(site.holder)</h2>\
            \(site.address.map { #"<p class="prose">\#($0)</p>"# })\
            \(people.map { "<p>\(t("For help, ask \($0)."))</p>" as HTML })\
            \(actions(ways))\
            </section>
            """
    }
}

extension Link {
    static let contact = Link(path: "/contact")
    static let legalNotice = Link(path: "/legal")
    static let privacy = Link(path: "/privacy")
    static let logo = Link(path: "/logo.png")
}
