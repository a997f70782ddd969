import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// For a guest the club and its campaigns. A member's own things come before those.
final class HomePage: Screen, Routed {
    static func routes(_ routes: inout Routes<HomePage>) { routes.page(.home) }

    func show() async throws -> HTTPResponse {
        let site = try await send(GetSiteDetails())
        let isBrowsing = cursor != nil || visit.query["sort"] != nil
        var top = welcome(site)
        if let me = visit.me { top = "\(greeting(of: me, site))\(isBrowsing ? nil : try await ownParts(of: me))" }
        let summary = site.homeText.map { Markdown($0).plainText } ?? t("Good things, paid for together")
        return document(
            visit.installation.name, tab: .home,
            head: preview(
                title: visit.installation.name, summary: summary, picture: nil, address: .home, isListed: true),
            "\(top)\(try await campaigns())")
    }

    private func welcome(_ site: SiteDetails) -> HTML {
        let promise: HTML = "<p>\(t("Give by bank transfer, with no fees. Every cent reaches the cause."))</p>"
        return """
            <section class="gift-card hero">\
            <h1>\(site.homeText == nil ? t("Good things, paid for together") : visit.installation.name)</h1>\
            \(site.homeText.map(story) ?? promise)\
            \(actions([startButton]))\
            </section>
            """
    }

    private func greeting(of me: Member, _ site: SiteDetails) -> HTML {
        let wishList = button(t("Make a wish list"), to: .newWishList, icon: .list)
        return """
            <section class="gift-card greeting">\
            <h1>\(t("Hello, \(me.name)"))</h1>\
            \(site.homeText.map(story))\
            \(actions([offers(.wishes) ? wishList : startButton]))\
            </section>
            """
    }

    private func ownParts(of me: Member) async throws -> HTML {
        let latest = try await send(ListPots(owner: me.username, limit: 12)).items
        let own = Array(latest.filter { $0.state == .open || $0.state == .fulfilled }.prefix(4))
        let wishes = try await send(GetFeed(limit: 12)).items.filter(\.takesGifts).prefix(3)
        let all = actions([button(t("All wishes"), to: .wishes, .small)])
        return """
            \(offers(.wishes) ? try await birthdays() : nil)\
            \(if: !wishes.isEmpty, section(t("Your friends wish for"), "\(shortList(Array(wishes)))\(all)"))\
            \(try await wishLists(of: nil, titled: t("My lists"), limit: 2))\
            \(if: !own.isEmpty, section(t("How yours are doing"), shortList(own)))
            """
    }

    private func shortList(_ pots: [Pot]) -> HTML {
        let lines = pots.map {
            wishRow($0, whose: $0.surpriseFor == nil && $0.owner.id == visit.me?.id ? nil : recipients(of: $0))
        }
        return #"<ul class="wishes">\#(lines)</ul>"#
    }

    private func birthdays() async throws -> HTML? {
        let lines = try await send(ListBirthdays()).items.prefix(5).map { birthday -> HTML in
            let friend = birthday.person
            return """
                \(avatar(friend))\
                <div>\(link(friend.name, to: .profileWishes(friend.username)))\(small: t.spell(birthday.day, from: today))</div>\
                \(button(t("Plan a surprise"), to: .newWish.with(["for": friend.username]), .small))
                """
        }
        return lines.isEmpty ? nil : section(t("Birthdays coming"), rows(lines))
    }

    private func campaigns() async throws -> HTML {
        let sort = visit.query["sort"].flatMap(ListPots.Sort.init) ?? .newest
        let pots = try await send(ListPots(kind: .campaign, sort: sort, cursor: cursor))
        guard !pots.items.isEmpty else {
            let words = mayStart ? t("Start the first one. It takes a minute.") : t("Members can start one.")
            return empty(.gift, t("No campaigns yet"), words, startButton ?? button(t("Sign in"), to: .signIn))
        }
        let sorts: [(ListPots.Sort, String)] = [
            (.newest, t("Newest")), (.oldest, t("Oldest")), (.ending, t("Ending soon")),
        ]
        let sorting = segments(t("Sort"), sorts.map { ($1, Link.home.with(["sort": $0.rawValue]), $0 == sort) })
        return """
            <section>\
            <header class="heading"><h2>\(t("Campaigns"))</h2>\(sorting)</header>\
            \(cards(pots.items))\
            \(more(pots.next))\
            </section>
            """
    }
}
