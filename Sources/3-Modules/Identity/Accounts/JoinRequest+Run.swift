import Addresses
import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Languages
import Storage

extension AskToJoin: StagedCommand {
    package static let checksSecret = true

    package var clearance: Clearance { .none(because: "It only asks.") }

    package func prepare(on stage: Stage) async throws -> NewMember {
        try await stage.read { _ = try origin(in: $0) }
        return try await NewMember(
            email: email, password: password, username: username, name: name, language: language, on: stage)
    }

    package func run(_ newcomer: NewMember, in context: WriteContext) throws -> Outcome<JoinRequest> {
        let (maker, organisation) = try origin(in: context)
        try context.db.requireFree(email: newcomer.email, username: newcomer.username)
        try context.quotas.require(.joinRequestsPerDay, for: maker)

        let key = context.environment.randomness.token()
        let record = JoinRequestRecord(
            id: context.newID(), keyHash: digest(key), friend: maker, organisation: organisation,
            linkHash: digest(token),
            newcomer: newcomer, createdAt: context.now)
        try context.db.save(record)
        try context.publish(JoinRequested(request: record.id))

        var request = try context.members.presented(record)
        request.key = key
        return .done(request)
    }

    /// Who made the link, and the organisation that it leads into unless it is a friend link.
    private func origin(in context: Context<some Reading>) throws -> (ID<Member>, ID<Organisation>?) {
        if let invitation = try context.organisationInvitations.find(token) {
            return (invitation.inviter, invitation.organisation)
        }
        return (try context.friends.maker(ofFriendLink: token).id, nil)
    }
}

extension GetJoinRequest: Query {
    package func run(in context: ReadContext) throws -> JoinRequest {
        let record: JoinRequestRecord? = try context.db.record(where: "id = \(id) AND key_hash = \(digest(key))")
        return try context.members.presented(record.orNotFound())
    }
}

extension ListJoinRequests: Query {
    package func run(in context: ReadContext) throws -> Page<JoinRequest> {
        let window = try window()
        let records: [JoinRequestRecord] = try context.db.records(
            where: "state = 'waiting' \(window.newestFirst(by: "id"))")
        return try window.page(records, key: \.id) { try context.members.presented($0) }
    }
}

extension DecideJoinRequest: Command {
    package var clearance: Clearance { .none(because: "It makes a new account, which owns nothing.") }

    package func run(in context: WriteContext) throws -> JoinRequest {
        var record: JoinRequestRecord = try context.db.record(where: "id = \(id)").orNotFound()
        guard record.state == .waiting else { throw Problem(.wrongState, "This request is answered already.") }
        if isAccepted { try admit(record, in: context) }
        record.state = isAccepted ? .accepted : .declined
        record.newcomer.passwordHash = nil
        try context.db.save(record)
        return try context.members.presented(record)
    }

    private func admit(_ record: JoinRequestRecord, in context: WriteContext) throws {
        let invitation = try context.organisationInvitations.find(askedBy: record.linkHash)
        let member = try context.members.register(
            record.newcomer, role: .member, wasInvited: true,
            isEmailVerified: invitation?.proves(record.newcomer.email) == true)
        var onward = Link.signIn
        if let invitation {
            try context.organisationInvitations.use(invitation, for: member.id)
            onward = onward.with(["next": Link.organisations.description])
        } else if record.organisation == nil, let friend = try context.db.person(record.friend) {
            // A link that has ended since may have leaked, so its maker is asked.
            let isLinkAlive = try context.db.exists(
                "SELECT 1 FROM links WHERE token_hash = \(record.linkHash) AND expires_at > \(context.now)")
            if isLinkAlive, try context.friends.hasRoomForFriends([friend.id]) {
                try context.friends.befriend(member.id, friend.id)
            } else {
                try context.friends.ask(friend.id, for: member.id)
            }
            onward = onward.with(["next": Link.wishOfNewFriend(friend.username).description])
        }
        try context.mail.send(.admission(to: context.installation.name, link: context.link(onward)), to: member)
    }
}

extension JoinRequest {
    static let keptDays = 30
}

extension JoinRequest.State: SQLConvertible {}

private struct JoinRequestRecord: Record {
    var id: ID<JoinRequest>
    var keyHash: Data
    var state = JoinRequest.State.waiting
    /// Who made the link.
    var friend: ID<Member>
    /// Nil for a friend link.
    var organisation: ID<Organisation>?
    var linkHash: Data
    var newcomer: NewMember
    var createdAt: Timestamp

    static let table = Table<Self>(
        "join_requests",
        blank: JoinRequestRecord(
            id: .blank, keyHash: Data(), friend: .blank, linkHash: Data(),
            newcomer: NewMember(email: "", username: "", name: "", language: ""), createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("key_hash", \.keyHash),
            .changing("state", \.state),
            .fixed("friend_id", \.friend),
            .fixed("organisation_id", \.organisation),
            .fixed("link_hash", \.linkHash),
            .fixed("email", \.newcomer.email),
            .fixed("username", \.newcomer.username),
            .fixed("name", \.newcomer.name),
            .fixed("language", \.newcomer.language),
            .changing("password_hash", \.newcomer.passwordHash),
            .fixed("created_at", \.createdAt),
            .initially("expires_at") { $0.createdAt.adding(days: JoinRequest.keptDays) },
        ])
}

extension Members {
    fileprivate func presented(_ record: JoinRequestRecord) throws -> JoinRequest {
        var request = JoinRequest(
            id: record.id, state: record.state, name: record.newcomer.name, email: record.newcomer.email,
            createdAt: record.createdAt)
        guard let id = record.organisation else {
            request.friend = try db.person(record.friend)
            return request
        }
        request.inviter = try db.person(record.friend)
        if try leads(record, into: id) { request.organisation = try db.organisation(id)?.label }
        return request
    }

    private func leads(_ record: JoinRequestRecord, into id: ID<Organisation>) throws -> Bool {
        switch record.state {
        case .waiting: return try organisationInvitations.find(askedBy: record.linkHash) != nil
        case .accepted: return try db.belongs(db.memberID(username: record.newcomer.username), to: id)
        case .declined: return false
        }
    }
}
