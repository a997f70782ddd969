import Addresses
import CollettaAPI
import Markup
import Networking

final class FriendsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<FriendsPage>) {
        routes.form(.friends) { try await $0.sendAndReturn(AddFriend(username: $0.text("username"))) }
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
        let ask = form(.friends)
        let invite = form(.inviteFriend).button(t("Make a friend link"), .primary, icon: .link)
        let nothing = empty(.people, t("No friends here yet"), t("Send them your link, or ask by username."))
        return document(
            t("Friends"), tab: .profile, width: .medium,
            """
            \(heading(t("Friends"), back: (t("Wishes"), Link.wishes), actions: [invite]))\
            \(try await group(t("They would like to be friends"), .asking))\
            \(friends.items.isEmpty ? nothing : section(t("Your friends"), rows(friends.items.map { row($0, .friend) })))\
            \(more(friends.next, at: .friends))\
            \(ask.wrap("\(ask.input("username", t("Ask by username")))\(ask.submit(t("Send the request"), .secondary))"))\
            \(try await group(t("Waiting for an answer"), .requested))\(try await group(t("Blocked"), .blocked))
            """)
    }

    private func row(_ person: Person, _ relation: Relation) -> HTML {
        """
        \(avatar(person))<div>\(link(person.name, to: .profile(person.username)))\(small: "@" + person.username)</div>\
        \(actions(buttons(for: relation, to: person.username)))
        """
    }

    private func makeLink() async throws -> HTTPResponse {
        let link = try await send(CreateFriendLink())
        let lead = t("Any member who opens it within 14 days can become your friend. A new link replaces this one.")
        return document(
            t("Your friend link"), tab: .profile, width: .medium,
            "\(heading(t("Your friend link"), back: (t("Friends"), Link.friends), lead: lead))\(secretLink(link.link))\(actions([shareButton(link.link)]))"
        )
    }
}

final class FriendLinkPage: Screen, Routed {
    static func routes(_ routes: inout Routes<FriendLinkPage>) {
        routes.form(.friendsJoin) { page in
            try await page.send(AcceptFriendLink(token: page.visit.query["token"] ?? ""))
            return page.redirect(to: .friends, .befriended)
        }
    }

    func show() async throws -> HTTPResponse {
        let token = visit.query["token"]
        let person = try await send(GetFriendLink(token: token ?? ""))
        let next =
            visit.me == nil
            ? button(t("Sign in to accept"), to: .signIn.with(["next": visit.returnAddress.description]))
            : form(.friendsJoin, ["token": token]).button(t("Become friends"), .primary)
        return document(
            t("Friends"), width: .narrow,
            """
            <section class="outcome">\(Icon.people)<h1>\(t("\(person.name) would like to be your friend."))</h1>\
            <p>\(t("Friends see each other's wishes, and can chip in."))</p>\(actions([next]))</section>
            """)
    }
}

extension Screen {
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
        case .friend: [part(t("Remove friend"))]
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
