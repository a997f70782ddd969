import CollettaAPI
import Kernel
import Storage

extension AddFriend: Command {
    package var clearance: Clearance { .none(because: "Friends get no say over money.") }

    package func run(in context: WriteContext) throws -> Friendship {
        let me = try context.member()
        let other = try context.friends.otherMember(username)
        switch try context.db.relation(of: me.id, to: other.id) {
        case .friend, .requested: break
        case .asking: try context.friends.befriend(me.id, other.id)
        case .blocked: throw Problem(.wrongState, "You have blocked this member. Lift the block first.")
        case .stranger:
            try context.quotas.require(.friendRequestsPerDay, for: me.id)
            try context.friends.ask(other.id, for: me.id)
        }
        return Friendship(person: other, relation: try context.db.relation(of: me.id, to: other.id))
    }
}

extension RemoveFriend: Command {
    package var clearance: Clearance { .none(because: "Friends get no say over money.") }

    package func run(in context: WriteContext) throws -> Done {
        let me = try context.member()
        let other = try context.friends.otherMember(username)
        // The link that they came by would let them straight back in.
        if try context.db.storedRelation(of: me.id, to: other.id) == .friend {
            try context.db.deleteLinks(of: me.id, for: .friendship)
        }
        try context.friends.part(me.id, other.id)
        return Done()
    }
}

extension ListFriends: Query {
    package func run(in context: ReadContext) throws -> Page<Person> {
        let window = try window()
        let order = window.newestFirst(by: relation == .asking ? "member_id" : "other_id")
        return window.page(
            try context.db.people(related: relation ?? .friend, to: context.member().id, order), key: \.id)
    }
}

extension BlockMember: Command {
    package var clearance: Clearance { .none(because: "Friends get no say over money.") }

    package func run(in context: WriteContext) throws -> Done {
        let me = try context.member()
        let other = try context.friends.otherMember(username)
        try context.friends.part(me.id, other.id)
        try context.db.setRelation(of: me.id, to: other.id, .blocked)
        return Done()
    }
}

extension UnblockMember: Command {
    package var clearance: Clearance { .none(because: "Friends get no say over money.") }

    package func run(in context: WriteContext) throws -> Done {
        let me = try context.member()
        let other = try context.friends.otherMember(username)
        try context.db.execute(
            "DELETE FROM relations WHERE member_id = \(me.id) AND other_id = \(other.id) AND relation = 'blocked'")
        return Done()
    }
}

extension CreateFriendLink: Command {
    package var clearance: Clearance { .none(because: "Friends get no say over money.") }

    package func run(in context: WriteContext) throws -> MemberLink {
        let me = try context.member()
        try context.db.deleteLinks(of: me.id, for: .friendship)
        return try context.links.make(.friendship, for: me.id, mailed: false)
    }
}

extension GetFriendLink: Query {
    package func run(in context: ReadContext) throws -> Person {
        try context.friends.maker(ofFriendLink: token)
    }
}

extension AcceptFriendLink: Command {
    package var clearance: Clearance { .none(because: "Friends get no say over money.") }

    package func run(in context: WriteContext) throws -> Friendship {
        let me = try context.member()
        let other = try context.friends.maker(ofFriendLink: token)
        guard other.id != me.id else { throw Problem(.wrongState, "This is your own link. Send it to a friend.") }
        guard try context.friends.mayBefriend(me.id, other.id) else { throw Problem.invalidLink }
        try context.quotas.require(.friendRequestsPerDay, for: me.id)
        try context.friends.befriend(me.id, other.id)
        return Friendship(person: other, relation: .friend)
    }
}

extension Friends {
    package func otherMember(_ username: String) throws -> Person {
        let person = try db.memberID(username: username).flatMap(db.person).orNotFound()
        guard person.id != actor.id else { throw Problem.invalid("username", "That is you.") }
        return person
    }

    package func mayBefriend(_ one: ID<Member>, _ other: ID<Member>) throws -> Bool {
        try one != other && db.storedRelation(of: one, to: other) != .blocked
            && db.storedRelation(of: other, to: one) != .blocked
    }

    func maker(ofFriendLink token: String) throws -> Person {
        guard let person = try links.find(token, for: .friendship).member.flatMap(db.person) else {
            throw Problem.invalidLink
        }
        return person
    }
}

extension Friends where DB == Writing {
    /// A new wish is written to each friend's feed, so their number has a limit.
    package static var maximumFriends: Int { 2000 }

    func hasRoomForFriends(_ members: [ID<Member>]) throws -> Bool {
        try members.allSatisfy {
            try db.number("SELECT COUNT(*) FROM relations WHERE member_id = \($0) AND relation = 'friend'")
                < Self.maximumFriends
        }
    }

    func ask(_ member: ID<Member>, for asker: ID<Member>) throws {
        try db.setRelation(of: asker, to: member, .requested)
        try publish(FriendRequested(member: member, asker: asker))
    }

    func befriend(_ accepter: ID<Member>, _ other: ID<Member>) throws {
        guard try db.storedRelation(of: accepter, to: other) != .friend else { return }
        guard try hasRoomForFriends([accepter, other]) else {
            throw Problem(.wrongState, "A member can have at most \(Self.maximumFriends) friends.")
        }
        try db.setRelation(of: accepter, to: other, .friend)
        try db.setRelation(of: other, to: accepter, .friend)
        try publish(FriendAccepted(asker: other, accepter: accepter))
    }

    /// Ends a friendship or a request, in both directions. Blocks stay.
    func part(_ one: ID<Member>, _ other: ID<Member>) throws {
        for (member, other) in [(one, other), (other, one)] {
            try db.execute(
                "DELETE FROM relations WHERE member_id = \(member) AND other_id = \(other) AND relation <> 'blocked'")
        }
        try publish(FriendshipEnded(one: one, other: other))
    }
}
