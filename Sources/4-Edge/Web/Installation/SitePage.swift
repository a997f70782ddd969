import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// What makes the site the club's own.
final class SitePage: Screen, Routed {
    static func routes(_ routes: inout Routes<SitePage>) {
        routes.form(.officeSite, fileBytes: UploadLogo.maximumFileBytes) { try await $0.save() }
        routes.action(.officeFeatures) { page in
            try await page.send(UpdateSiteDetails(turnedOff: Feature.allCases.filter { !page.isChecked($0.rawValue) }))
            return page.redirect(to: .officeSite, .saved)
        }
    }

    private static let ownAccent = "#14593f"

    func show() async throws -> HTTPResponse {
        try await send(GetSettings())
        let site = try await send(GetSiteDetails())
        let form = form(.officeSite)
        let fields: HTML = """
            <h2>\(t("Contact"))</h2>\
            \(contactFields(form, site))\
            <h2>\(t("Look"))</h2>\
            \(lookFields(form, site))\
            \(folded(t("Legal notice and privacy"), icon: .book, isOpen: form.wasSent, legalFields(form, site)))\
            \(if: isOperator, form.submit(t("Save")))
            """
        return office(.site, "\(form.wrap(class: "card site", fields))\(features)")
    }

    private func contactFields(_ form: Form, _ site: SiteDetails) -> HTML {
        """
        \(form.input("contactName", t("Whom to ask"), value: site.contactName, hint: t("Anyone can read these, on the page Contact."), isOptional: true))\
        \(form.input("contactEmail", t("E-mail"), type: "email", value: site.contactEmail, isOptional: true))\
        \(form.input("contactPhone", t("Phone"), type: "tel", value: site.contactPhone, isOptional: true))\
        \(form.textArea("address", t("Postal address"), value: site.address, isOptional: true))
        """
    }

    private func lookFields(_ form: Form, _ site: SiteDetails) -> HTML {
        let preview: HTML? = logoLink.map { #"<img class="preview" src="\#($0)" alt="">"# }
        let logo = form.file(
            t("Logo"), accept: "image/svg+xml,image/png,image/jpeg,image/webp", hint: t("SVG, PNG, JPEG or WebP."),
            isOptional: true, before: preview)
        let accent = form.input(
            "accent", t("Colour"), type: "color", value: site.accent ?? Self.ownAccent,
            hint: t("It is made darker or lighter where text needs that."))
        return """
            \(logo)\
            \(if: preview != nil, form.checkbox("removeLogo", t("Remove the logo")))\
            \(accent)\
            \(form.textArea("homeText", t("Text on the home page"), value: site.homeText, hint: markdownHint, isOptional: true))
            """
    }

    private func legalFields(_ form: Form, _ site: SiteDetails) -> HTML {
        let hint = t("Until you write one, the site shows a few plain facts about what it stores.")
        return """
            \(form.textArea("legalNotice", t("Legal notice"), value: site.legalNotice, rows: 6, isOptional: true))\
            \(form.textArea("privacyText", t("Privacy text"), value: site.privacyText, rows: 8, hint: hint, isOptional: true))
            """
    }

    private var features: HTML? {
        guard isOperator else { return nil }
        let form = form(.officeFeatures)
        let words: [(Feature, String, String)] = [
            (.wishes, t("Wishes"), t("Turned off, none can be made. Those that are open run to their end.")),
            (.karma, t("Karma"), t("The points on members' profiles.")),
            (.cards, t("Cards for spending"), t("Turned off, none can be added. Those that exist keep working.")),
        ]
        let switches = words.map { form.checkbox($0.rawValue, $1, isOn: offers($0), hint: $2) }
        return form.switches("<h2>\(t("What members can use"))</h2>\(switches)")
    }

    private func save() async throws -> HTTPResponse {
        if let logo = file("file") {
            try await send(UploadLogo(file: logo.content))
        } else if isChecked("removeLogo") {
            try await send(RemoveLogo())
        }
        try await send(
            UpdateSiteDetails(
                homeText: text("homeText"), contactName: text("contactName"), contactEmail: text("contactEmail"),
                contactPhone: text("contactPhone"), address: text("address"), legalNotice: text("legalNotice"),
                privacyText: text("privacyText"), accent: text("accent") == Self.ownAccent ? "" : text("accent")))
        return redirect(to: .officeSite, .saved)
    }
}

extension Link {
    static let officeSite = Link(path: "/office/site")
    fileprivate static let officeFeatures = Link(path: "/office/site/features")
}
