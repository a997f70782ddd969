import Addresses
import CollettaAPI
import Markup
import Networking

final class FriendsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<FriendsPage>) {
        routes.form(.friends) { try await $0.sendAndReturn(AddFriend(username: $0.person("username"))) }
        routes.action(.inviteFriend) { try await $0.makeLink() }
        routes.action(.profileUnfriend(.parameter("username"))) {
            try await $0.sendAndReturn(RemoveFriend(username: $0.username))
        }
        routes.action(.profileBlock(.parameter("username"))) {
            try await $0.sendAndReturn(BlockMember(username: $0.username))
        }
        routes.action(.profileUnblock(.parameter("username"))) {
            try await $0.sendAndReturn(UnblockMember(username: $0.username))
        }
    }

    func show() async throws -> HTTPResponse {
        let friends = try await send(ListFriends(cursor: cursor))
        func group(_ title: String, _ relation: Relation) async throws -> HTML? {
            let people = try await send(ListFriends(relation: relation, limit: 100)).items
            return people.isEmpty ? nil : section(title, rows(people.map { row($0, relation) }))
        }

        let invite = form(.inviteFriend).button(t("Make a friend link"), .primary, icon: .link)
        let nothing = empty(.people, t("No friends here yet"), t("Send them your link, or find them by name."))
        return document(
            t("Friends"), tab: .profile, width: .medium,
            """
            \(heading(t("Friends"), back: (t("Profile"), Link.ownProfile), actions: [invite]))\
            \(try await group(t("They would like to be friends"), .asking))\
            \(friends.items.isEmpty ? nothing : section(t("Your friends"), rows(friends.items.map { row($0, .friend) })))\
            \(more(friends.next, at: .friends))\
            \(section(t("Find a friend"), try await search()))\
            \(try await group(t("Waiting for an answer"), .requested))\(try await group(t("Blocked"), .blocked))
            """)
    }

    private func search() async throws -> HTML {
        var found: [HTML] = []
        if let query = visit.query["q"] {
            for person in try await send(SearchPeople(q: query, limit: 8)).items where person.id != visit.me?.id {
                let relation = try? await send(GetProfile(username: person.username)).relation
                if let relation { found.append(row(person, relation)) }
            }
        }
        let results: HTML = found.isEmpty ? "\(small: t("Type part of a name to find someone."))" : rows(found)
        return #"\#(searchForm(.friends, placeholder: t("Search by name")))<div id="results">\#(results)</div>"#
    }

    private func row(_ person: Person, _ relation: Relation) -> HTML {
        """
        \(avatar(person))<div>\(link(person.name, to: .profile(person.username)))\(small: "@" + person.username)</div>\
        \(relation == .friend ? unfriending(person) : actions(buttons(for: relation, to: person.username)))
        """
    }

    private func makeLink() async throws -> HTTPResponse {
        let link = try await send(CreateFriendLink())
        let lead = t("Whoever opens it within 14 days can join and become your friend. A new link replaces this one.")
        return document(
            t("Your friend link"), tab: .profile, width: .medium,
            "\(heading(t("Your friend link"), back: (t("Friends"), Link.friends), lead: lead))\(secretLink(link.link))\(actions([shareButton(link.link, .primary)]))"
        )
    }
}

final class FriendLinkPage: Screen, Routed {
    static func routes(_ routes: inout Routes<FriendLinkPage>) {
        routes.form(.friendsJoin) { page in
            let friendship = try await page.send(AcceptFriendLink(token: page.visit.query["token"] ?? ""))
            return page.redirect(to: .wishOfNewFriend(friendship.person.username))
        }
    }

    func show() async throws -> HTTPResponse {
        let token = visit.query["token"]
        let person = try await send(GetFriendLink(token: token ?? ""))
        let forGuests = [
            button(t("Create an account"), to: .signUp.with(["friend": token])),
            button(
                t("I already have an account"), to: .signIn.with(["next": visit.returnAddress.description]), .secondary),
        ]
        let next =
            visit.me == nil ? forGuests : [form(.friendsJoin, ["token": token]).button(t("Become friends"), .primary)]
        return document(
            t("Friends"), width: .narrow,
            """
            <section class="outcome">\(Icon.people)<h1>\(t("\(person.name) would like to be your friend."))</h1>\
            <p>\(t("Friends see each other's wishes, and can chip in."))</p>\(actions(next))</section>
            """)
    }
}

extension Screen {
    func unfriending(_ friend: Person) -> HTML {
        form(.profileUnfriend(friend.username)).confirmation(
            t("Remove friend"), effect: t("You no longer see each other's wishes for friends."),
            answer: t("Remove \(friend.name)"), isDangerous: false)
    }

    /// What one can do next about another member.
    func buttons(for relation: Relation, to username: String) -> [HTML?] {
        func ask(_ label: String) -> HTML {
            form(.friends, name: username).button(label, sending: ["username": username])
        }
        func part(_ label: String) -> HTML { form(.profileUnfriend(username)).button(label, .quiet) }
        return switch relation {
        case .stranger: [ask(t("Add as a friend"))]
        case .asking: [ask(t("Accept")), part(t("Decline"))]
        case .requested: [part(t("Withdraw the request"))]
        case .friend: []
        case .blocked: [form(.profileUnblock(username)).button(t("Unblock"))]
        }
    }
}

extension Link {
    fileprivate static let inviteFriend = Link(path: "/friends/link")
    fileprivate static func profileUnfriend(_ username: String) -> Link { Link(path: "/u/\(username)/unfriend") }
    static func profileBlock(_ username: String) -> Link { Link(path: "/u/\(username)/block") }
    fileprivate static func profileUnblock(_ username: String) -> Link { Link(path: "/u/\(username)/unblock") }
}
