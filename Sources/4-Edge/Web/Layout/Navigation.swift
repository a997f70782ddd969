import Addresses
import CollettaAPI
import Languages
import Markup

enum Tab {
    case home, wishes, start, search, saved, wallet, profile, contact, office
}

/// The top bar, the tabs and the footer's links.
extension Screen {
    var logoLink: Link? { visit.installation.logoVersion.map { Link.logo.with(["v": $0]) } }

    var appIconLink: Link? { visit.installation.logoVersion.map { Link.appIcon.with(["v": $0]) } }

    var logo: HTML { logoLink.map { #"<img src="\#($0)" alt="">"# } ?? "\(Icon.logo)" }

    var bell: HTML? {
        guard visit.me != nil else { return nil }
        let count: HTML = #"<span class="count">\#(visit.unread > 99 ? "99+" : String(visit.unread))</span>"#
        return """
            <a class="bell" id="bell" href="\(Link.notifications)" aria-label="\(t("Notifications: \(visit.unread) unread"))">\
            \(Icon.bell)\(if: visit.unread > 0, count)</a>
            """
    }

    var account: HTML {
        guard visit.me != nil else {
            let returns = visit.request.path.hasPrefix("/p/") || visit.shareKey != nil
            let next = returns ? visit.returnAddress.description : nil
            let approvals = visit.isDevice ? button(t("Approvals"), to: .approvals, .small) : nil
            return "\(approvals)\(button(t("Sign in"), to: .signIn.with(["next": next]), .small))"
        }
        return #"<a class="bell" href="\#(Link.search)" aria-label="\#(t("Search"))">\#(Icon.search)</a>\#(bell)"#
    }

    func tabs(current: Tab?) -> HTML {
        func tab(_ tab: Tab, _ path: Link, _ icon: Icon, _ label: String, class style: String = "") -> HTML {
            #"<a class="\#(style)" href="\#(path)"\#(if: tab == current, #" aria-current="page""#)>\#(icon)\#(label)</a>"#
        }
        var links = [tab(.home, .home, .home, t("Home"))]
        if let me = visit.me {
            links += [
                offers(.wishes) ? tab(.wishes, .wishes, .star, t("Wishes")) : tab(.saved, .saved, .saved, t("Saved")),
                tab(.start, .start, .plus, t("Create"), class: "start"),
                tab(.wallet, .wallet, .wallet, t("Wallet")),
                tab(.profile, .ownProfile, .profile, t("Profile")),
            ]
            if me.isStaff { links.append(tab(.office, .office, .office, t("Back office"), class: "wide-only")) }
        } else {
            links += [tab(.search, .search, .search, t("Search")), tab(.contact, .contact, .mail, t("Contact"))]
        }
        return #"<nav class="tabs" aria-label="\#(t("Main"))">\#(links)</nav>"#
    }

    var siteLinks: HTML {
        let links = [
            link(t("Contact"), to: .contact), link(t("Legal notice"), to: .legalNotice),
            link(t("Privacy"), to: .privacy), link("API", to: .apiReference),
        ]
        return #"<nav aria-label="\#(t("About this site"))">\#(links)</nav>"#
    }

    /// For every form that collects something about a person.
    var privacyNote: HTML { #"<p class="fine">\#(link(t("How we use your data"), to: .privacy))</p>"# }

    var contactButton: HTML { button(t("Contact those who run this site"), to: .contact, .secondary, icon: .mail) }
}
