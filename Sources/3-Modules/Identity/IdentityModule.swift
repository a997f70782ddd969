import CollettaAPI
import Foundation
import Kernel
import Storage

extension Module {
    /// Accounts, the ways to sign in, devices and approvals, friends and organisations.
    package static let identity = Module(
        operations: declaredOperations,
        jobs: declaredJobs,
        sweeps: [
            Sweep(expiring: "sessions", key: "token_hash"),
            Sweep(expiring: "guesses", key: "subject_hash"),
            Sweep(expiring: "links", key: "token_hash"),
            Sweep(expiring: "invitations", key: "id"),
            Sweep(expiring: "organisation_invitations", key: "id"),
            Sweep(expiring: "join_requests", key: "id"),
            Sweep(expiring: "challenges", key: "token_hash"),
            Sweep(expiring: "pairings", key: "id"),
            Sweep(expiring: "approvals", key: "id"),
            Sweep { try $0.db.eraseApprovalSecrets(at: $0.now, limit: $1) },
        ],
        memberData: MemberData(export: exportIdentity, requireErasable: requireNoOffice, erase: eraseIdentity),
        parts: [
            .reaction(to: ServerStarted.self) { _, context in try context.organisations.keepClub() },
            .reaction(to: Restored.self) { _, context in try endAllAccess(in: context) },
            .reaction(to: KeyReplaced.self) { _, context in try dropSecrets(in: context) },
            .reaction(to: ClockWentBack.self) { change, context in try bringBackLocksAndCodes(change, in: context) },
            .reaction(to: ConnectionChanged.self) { change, context in
                if change.service == .mail { try endMailedWaysIn(in: context) }
            },
            .reaction(to: OwnerSteppedDown.self) { event, context in
                try context.organisationInvitations.end(
                    where: "organisation_id = \(event.organisation) AND inviter_id = \(event.member)")
            },
            .reaction(to: OrganisationDeleted.self) { event, context in
                try context.organisationInvitations.end(where: "organisation_id = \(event.organisation)")
            },
        ])
}

/// Whoever chose the former mail server may have read them, and their use would no longer count as that operator's reset.
private func endMailedWaysIn(in context: WriteContext) throws {
    try context.db.execute("DELETE FROM links WHERE purpose = 'passwordReset' AND was_mailed = 1")
    try context.db.execute("DELETE FROM app_codes WHERE channel = 'email'")
}

/// A pause of approval by mail or SMS guards money, so it keeps its end.
private func bringBackLocksAndCodes(_ change: ClockWentBack, in context: WriteContext) throws {
    let times: [(column: SQL, table: SQL)] = [
        ("locked_until", "guesses"),
        ("expires_at", "guesses"),
        ("blocked_until", "protections"),
        ("expires_at", "challenges"),
        ("expires_at", "app_codes"),
        ("expires_at", "pairings"),
        ("step_expires_at", "pairings"),
    ]
    for time in times { try context.bringBack(time.column, in: time.table, after: change) }
    // The replacement of an owner keeps its date, and so must the link by which they object.
    try context.bringBack("expires_at", in: "links", where: "purpose <> 'objection'", after: change)
    try context.endAtNow("used_at", in: "sessions")
}

private func exportIdentity(_ member: Member, in context: ReadContext) throws -> MemberData.Export {
    try [
        "account": member,
        "friends": ListFriends().all(in: context),
        "blocked": ListFriends(relation: .blocked).all(in: context),
        "signIns": ListSessions().all(in: context),
        "identities": ListIdentities().run(in: context).items,
        "protection": GetProtection().run(in: context),
        "organisations": ListOrganisations().run(in: context).items,
        "organisationInvitations": context.organisationInvitations.exported(for: member),
        "apps": ListAppInstances().run(in: context).items,
        "apiKeys": ListAPIKeys().run(in: context).items,
    ]
}

private func requireNoOffice(_ member: Member, in context: WriteContext) throws {
    let others = try context.db.organisations(of: member.id).filter { $0 != .club }
    guard try !others.contains(where: context.organisations.owns) else {
        throw Problem(.wrongState, "Leave or delete the organisations that you own first.")
    }
    guard try member.role != .operator || context.db.operatorCount() > 1 else { throw Problem.lastOperator }
}

private func eraseIdentity(_ member: Member, in context: WriteContext) throws {
    for organisation in try context.db.organisations(of: member.id) {
        try context.organisations.remove(member.id, from: organisation)
    }
    try context.pictures.replace([member.photo].compactMap { $0 }, with: [], of: nil, "photo")
    try context.db.deleteRelations(of: member.id)
    try context.db.deleteIdentities(of: member.id)
    try context.db.deleteApps(of: member.id)
    try context.db.deleteProtection(of: member.id)
    try context.db.deleteSessions(of: member.id)
    try context.db.deleteLinks(of: member.id)
    try context.db.deleteInvitations(madeBy: member.id)
    try context.organisationInvitations.end(where: "inviter_id = \(member.id) OR email = \(member.email)")
    try context.db.execute("DELETE FROM join_requests WHERE email = \(member.email) OR username = \(member.username)")
    if member.role == .operator { try context.db.deleteHandedOutLinks() }
    try context.db.erase(member.id)
}

/// Any of it may have been ended since the backup. A paired device keeps its token, which can only decide approvals.
private func endAllAccess(in context: WriteContext) throws {
    let db = context.db
    try db.execute("DELETE FROM sessions WHERE device_id IS NULL")
    try db.execute("DELETE FROM owner_replacements")
    try db.execute("DELETE FROM links")
    try db.execute("DELETE FROM invitations")
    try db.execute("DELETE FROM organisation_invitations")
    try db.execute("DELETE FROM challenges")
    // What was waiting for approval may have run, or been declined.
    try endWhatIsUnderWay(in: db)
}

/// Grid cards, PINs and the input of waiting approvals were all under the old key.
private func dropSecrets(in context: WriteContext) throws {
    let holders: [ID<Member>] = try context.db.values("SELECT member_id FROM protections WHERE grid IS NOT NULL")
    for member in holders {
        _ = try context.protections.removeGridCard(of: member)
        try context.publish(GridCardLost(member: member))
    }
    try context.db.execute("DELETE FROM sessions WHERE app_id IS NOT NULL")
    try endWhatIsUnderWay(in: context.db)
}

private func endWhatIsUnderWay(in db: Writing) throws {
    try db.execute("DELETE FROM pairings")
    try db.execute("DELETE FROM app_instances")
    try db.execute("DELETE FROM app_codes")
    try db.execute(
        "UPDATE approvals SET state = 'declined', input = NULL WHERE state IN ('pending', 'granted', 'shared')")
}
