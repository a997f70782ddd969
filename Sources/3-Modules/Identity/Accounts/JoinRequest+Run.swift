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
        try await stage.read { _ = try $0.friends.maker(ofFriendLink: token) }
        return try await NewMember(
            email: email, password: password, username: username, name: name, language: language, on: stage)
    }

    package func run(_ newcomer: NewMember, in context: WriteContext) throws -> Outcome<JoinRequest> {
        let friend = try context.friends.maker(ofFriendLink: token)
        try context.db.requireFree(email: newcomer.email, username: newcomer.username)
        try context.quotas.require(.joinRequestsPerDay, for: friend.id)

        let key = context.environment.randomness.token()
        let record = JoinRequestRecord(
            id: context.newID(), keyHash: digest(key), friend: friend.id, linkHash: digest(token), newcomer: newcomer,
            createdAt: context.now)
        try context.db.save(record)
        try context.publish(JoinRequested(request: record.id))

        var request = try context.db.presented(record)
        request.key = key
        return .done(request)
    }
}

extension GetJoinRequest: Query {
    package func run(in context: ReadContext) throws -> JoinRequest {
        let record: JoinRequestRecord? = try context.db.record(where: "id = \(id) AND key_hash = \(digest(key))")
        return try context.db.presented(record.orNotFound())
    }
}

extension ListJoinRequests: Query {
    package func run(in context: ReadContext) throws -> Page<JoinRequest> {
        let window = try window()
        let records: [JoinRequestRecord] = try context.db.records(
            where: "state = 'waiting' \(window.newestFirst(by: "id"))")
        return try window.page(records, key: \.id, item: context.db.presented)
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
        return try context.db.presented(record)
    }

    private func admit(_ record: JoinRequestRecord, in context: WriteContext) throws {
        let member = try context.members.register(
            record.newcomer, role: .member, wasInvited: true, isEmailVerified: false)
        var onward = Link.signIn
        if let friend = try context.db.person(record.friend) {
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

extension JoinRequest.State: SQLConvertible {}

private struct JoinRequestRecord: Record {
    var id: ID<JoinRequest>
    var keyHash: Data
    var state = JoinRequest.State.waiting
    var friend: ID<Member>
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
            .fixed("link_hash", \.linkHash),
            .fixed("email", \.newcomer.email),
            .fixed("username", \.newcomer.username),
            .fixed("name", \.newcomer.name),
            .fixed("language", \.newcomer.language),
            .changing("password_hash", \.newcomer.passwordHash),
            .fixed("created_at", \.createdAt),
            .initially("expires_at") { $0.createdAt.adding(days: 30) },
        ])
}

extension Reading {
    fileprivate func presented(_ record: JoinRequestRecord) throws -> JoinRequest {
        JoinRequest(
            id: record.id, state: record.state, name: record.newcomer.name, email: record.newcomer.email,
            friend: try person(record.friend), createdAt: record.createdAt)
    }
}
