import Addresses
import CollettaAPI
import Foundation
import Languages
import Markup
import Networking

enum Width: String {
    case narrow, medium, wide
}

/// What a page says after the redirect that follows a form.
enum Confirmation: String {
    case joined
    case saved, started, deleted, reported, refunded, mailed, sent, verified, recorded, posted, closed, takenDown
    case wished, copied, befriended, left, approved, paired, paidIn, listed, voided, thanked, surprised, admitted
    case erased, takenOver, receiptAdded, testMailed
}

/// The frame around every page.
extension Screen {
    func document(
        _ title: String, tab: Tab? = nil, width: Width = .wide, head: HTML? = nil, following pot: ID<Pot>? = nil,
        _ content: HTML
    )
        -> HTTPResponse
    {
        let installation = visit.installation
        let confirmation = visit.query["done"].flatMap(Confirmation.init).map { notice(.success, words(for: $0)) }
        // A refusal that no form on the page has claimed must still be seen.
        let refusal = visit.isProblemShown ? nil : visit.problem.map { errorSummary(t($0.message)) }
        let live: HTML? =
            visit.me != nil || pot != nil
            ? #" data-live="\#(visit.keyed(.live).with(["pot": pot?.description]))""# : nil
        return frame(
            title, head: head,
            """
            <a class="skip" href="#main">\(t("Skip to content"))</a><header class="top">\
            \(if: installation.isSandbox, #"<p class="banner"><strong>\#(t("Sandbox."))</strong> \#(t("This is play money."))</p>"#)\
            <a class="brand" href="\(Link.home)">\(logo)\(installation.name)</a>\(if: installation.isSetUp, account)</header>
            \(if: installation.isSetUp, tabs(current: tab))
            <main id="main" class="\(width.rawValue)"\(live)>\(refusal ?? confirmation)\(content)</main>
            <footer class="footer">\(if: installation.isSetUp, siteLinks)<p>\(t("Runs on Colletta"))</p>\(languageSwitch)</footer>
            """)
    }

    /// With nothing that needs the network or names the visitor.
    func bareDocument(_ title: String, class style: String = "narrow", _ content: HTML) -> HTTPResponse {
        frame(title, head: nil, #"<main class="\#(style)">\#(content)</main>"#)
    }

    private func frame(_ title: String, head: HTML?, _ body: HTML) -> HTTPResponse {
        let name = visit.installation.name
        let accent: HTML? = visit.installation.accent.map {
            #"<link rel="stylesheet" href="\#(Assets.link(toAccent: $0))">"#
        }
        let page: HTML = """
            <!doctype html><html lang="\(t.code)"><head><meta charset="utf-8"><title>\
            \(title == name ? name : title + " · " + name)</title>
            <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
            <meta name="theme-color" content="#faf6ef" media="(prefers-color-scheme: light)">
            <meta name="theme-color" content="#131715" media="(prefers-color-scheme: dark)">
            <link rel="icon" href="\(logoLink ?? Assets.link("icon.svg"))"><link rel="apple-touch-icon" \
            href="\(appIconLink ?? Assets.link("icon-192.png"))">
            <link rel="manifest" href="\(Link.manifest)"><link rel="stylesheet" href="\(Assets.link("app.css"))">
            \(accent)<script defer src="\(Assets.link("app.js"))"></script>\(head)</head><body>\(body)</body></html>
            """
        return HTTPResponse(
            status: visit.problem?.code.status ?? 200, contentType: "text/html; charset=utf-8", body: Data(page.bytes))
    }

    private func words(for confirmation: Confirmation) -> String {
        switch confirmation {
        case .saved: t("Your changes are saved.")
        case .started: t("Your campaign is ready. Share its link, or print its poster.")
        case .deleted: t("It is deleted, and any money in it is going back to the givers.")
        case .reported: t("Thank you. The people who run this site will look at it.")
        case .refunded: t("The refund is booked.")
        case .mailed: t("If this address has an account, a link is on its way.")
        case .verified: t("Your e-mail address is confirmed.")
        case .sent: t("A link is on its way.")
        case .posted: t("Your update is posted.")
        case .closed: t("It is closed, and takes no more gifts.")
        case .wished: t("Your wish is ready. Share its link.")
        case .listed: t("Your list is ready. Share its link.")
        case .voided: t("The old link opens nothing now. This is the new one.")
        case .thanked where visit.installation.sendsMail:
            t("Your thanks are on the page, and on their way to members and to guests who left an address.")
        case .thanked:
            t("Your thanks are on the page, and members who gave are told. Share the link to reach the guests too.")
        case .surprised: t("Your surprise is ready. Share its link with everyone but those it is for.")
        case .admitted: t("They have an account now, and can sign in.")
        case .copied: t("It is your wish now. Change whatever you like.")
        case .joined: t("Welcome. You are a member now.")
        case .befriended: t("You are friends now.")
        case .left: t("Your account is deleted.")
        case .takenDown: t("It is taken down, and its money is going back to the givers.")
        case .approved: t("It is approved and done.")
        case .erased: t("The person is erased.")
        case .takenOver: t("The campaign is handed over.")
        case .receiptAdded: t("The receipt is added.")
        case .testMailed: t("The mail server took the test mail. If it does not arrive, look among your spam.")
        case .paired: t("This device is paired.")
        case .recorded: t("The gift is recorded.")
        case .paidIn: t("The money is in the organisation's wallet.")
        }
    }
}

extension Member {
    var person: Person { Person(id: id, username: username, name: name, photo: photo) }
    var isStaff: Bool { role != .member }
}
