import Addresses
import CollettaAPI
import Markup
import Networking

/// A member as others see them.
final class ProfilePage: Screen, Routed {
    static func routes(_ routes: inout Routes<ProfilePage>) { routes.page(.profile(.parameter("username"))) }

    func show() async throws -> HTTPResponse {
        let profile = try await send(GetProfile(username: username))

        let since = dotted(
            t("Member since \(profile.createdAt.day(in: visit.zone))"),
            profile.birthday.map { t("Birthday: \(t.spell($0))") })
        let activity = profile.activity.map { item -> HTML in
            let sum: HTML? = item.amount.map { #"<span class="money">\#(t.spell($0))</span>"# }
            return """
                \(item.kind == .gave ? Icon.gift : .plus)<div>\(link(to: item.pot))\
                \(small: dotted(item.kind == .gave ? t("Gift") : t("Started"), relativeDate(item.at)))</div>\(sum)
                """
        }
        let nothing = empty(.gift, t("Nothing to show yet"), t("Campaigns and open gifts appear here."), browseButton)
        return document(
            profile.name,
            """
            \(profileHeader(profile.person, detail: since, bio: profile.bio, karma: profile.karma))\
            \(friendship(with: profile))\
            \(if: !profile.activePots.isEmpty, section(t("Open now"), cards(profile.activePots)))\
            \(activity.isEmpty ? nothing : section(t("Recent activity"), rows(activity)))\
            \(parting(from: profile))
            """)
    }
}

extension ProfilePage {
    private func friendship(with profile: Profile) -> HTML? {
        guard let relation = profile.relation else { return nil }

        guard relation != .blocked else { return actions(buttons(for: relation, to: profile.username)) }
        let wishes = [
            button(t("Wishes"), to: .profileWishes(profile.username), .small, icon: .star),
            button(t("Plan a surprise"), to: .newWish.with(["for": profile.username]), .small, icon: .gift),
        ]
        return actions((offers(.wishes) ? wishes : []) + buttons(for: relation, to: profile.username))
    }

    private func parting(from profile: Profile) -> HTML? {
        guard let relation = profile.relation, relation != .blocked else { return nil }
        let block = form(.profileBlock(profile.username)).confirmation(
            t("Block"),
            effect: t(
                "\(profile.name) can no longer see your wishes, comment or ask to be your friend, and is not told."),
            answer: t("Block \(profile.name)"))
        return "\(if: relation == .friend, unfriending(profile.person))\(block)"
    }
}

/// The Profile tab.
final class MenuPage: Screen, Routed {
    static func routes(_ routes: inout Routes<MenuPage>) {
        routes.page(.ownProfile)
        routes.page(.profileCampaigns) { try await $0.campaigns() }
    }

    func show() async throws -> HTTPResponse {
        let me = try member()
        let items = menu([
            me.isStaff
                ? menuItem("\(Icon.office)", t("Back office"), t("Statements, members and the books"), to: .office)
                : nil,
            menuItem("\(Icon.list)", t("My campaigns"), to: .profileCampaigns),
            offers(.wishes) ? menuItem("\(Icon.star)", t("My wishes"), to: .profileWishes(me.username)) : nil,
            menuItem("\(Icon.saved)", t("Saved"), to: .saved),
            menuItem("\(Icon.people)", t("Friends"), to: .friends),
            menuItem("\(Icon.gift)", t("My gifts"), t("With yearly receipts"), to: .myGifts),
            menuItem("\(Icon.profile)", t("Public profile"), to: .profile(me.username)),
            menuItem("\(Icon.edit)", t("Edit profile"), to: .profileEdit),
            menuItem(
                "\(Icon.lock)", t("Account and security"), t("E-mail, phone, password and sign-ins"),
                to: .security),
            menuItem(
                "\(Icon.phone)", t("Approving payments"), t("Devices, grid card and trusted payees"),
                to: .protection),
            menuItem("\(Icon.key)", t("Passkeys and linked accounts"), to: .identities),
            menuItem("\(Icon.phone)", t("Apps"), t("Apps with a PIN, and API keys"), to: .apps),
            menuItem("\(Icon.download)", t("Your data"), t("Download it, or delete your account"), to: .profileData),
            form(.signOut).wrap(class: "", "<button>\(Icon.signOut)<span>\(t("Sign out"))</span></button>"),
        ])
        let explanation = t(
            "Karma rises by one for each \(oneUnit) that you give, and falls by one for each that you receive.")
        return document(
            t("Profile"), tab: .profile, width: .medium,
            "\(profileHeader(me.person, detail: offers(.karma) ? explanation : "", bio: me.bio, karma: me.karma))\(items)"
        )
    }

    private var oneUnit: Money {
        Money(minor: visit.installation.currency.minorPerUnit, currency: visit.installation.currency)
    }

    private func campaigns() async throws -> HTTPResponse {
        let pots = try await send(ListPots(kind: .campaign, owner: member().username, cursor: cursor))
        let list: HTML =
            pots.items.isEmpty
            ? empty(.gift, t("No campaigns yet"), t("Start the first one. It takes a minute."), startButton)
            : pagedCards(pots, named: t("Campaigns"))
        return document(
            t("My campaigns"), tab: .profile,
            "\(heading(t("My campaigns"), back: (t("Profile"), Link.ownProfile)))\(list)")
    }
}

extension Screen {
    fileprivate func profileHeader(_ person: Person, detail: String, bio: String, karma: Int) -> HTML {
        let points: HTML = #"<p class="karma">\#(Icon.gift)<strong>\#(t.spell(karma))</strong> \#(t("karma"))</p>"#
        return """
            <header class="profile">\
            \(avatar(person))\
            <h1>\(person.name)</h1>\
            <p class="muted">@\(person.username)</p>\
            \(if: !bio.isEmpty, #"<p class="prose">\#(bio)</p>"#)\
            \(if: offers(.karma), points)\
            \(small: detail)\
            </header>
            """
    }
}

extension Link {
    static let ownProfile = Link(path: "/profile")
    fileprivate static let profileCampaigns = Link(path: "/profile/campaigns")
}
