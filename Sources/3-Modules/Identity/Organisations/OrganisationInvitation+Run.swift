import Addresses
import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Languages
import Storage

extension CreateOrganisationInvitation: Command {
    private static let openDays = 14
    private static let maximumUses = 1000

    package var clearance: Clearance {
        .none(because: "A plain member neither moves nor sees the organisation's money.")
    }

    package func run(in context: WriteContext) throws -> OrganisationInvitation {
        let organisation = try context.organisations.own(id)
        let me = try context.member()
        let address = try email.map { try Input.email($0) }
        let count = try Input.number(uses ?? 1, "uses", in: 1...Self.maximumUses)
        guard address == nil || count == 1 else {
            throw Problem.invalid("uses", "An invitation for one address works only once.")
        }
        try context.organisations.requireRoom(in: id)
        try context.quotas.require(.friendRequestsPerDay, for: me.id)

        let token = context.environment.randomness.token()
        let link = context.link(Link.joinOrganisation(invitation: token))
        let record = OrganisationInvitationRecord(
            id: context.newID(), tokenHash: digest(token), organisation: id, inviter: me.id, email: address,
            wasMailed: address != nil && context.environment.mailer != nil, isFromOperator: me.role == .operator,
            usesLeft: count, openUntil: context.now.adding(days: Self.openDays))
        if let address {
            try context.organisationInvitations.end(where: "organisation_id = \(id) AND email = \(address)")
            try mail(link, to: address, from: organisation, in: context)
        }
        try context.db.save(record)

        var invitation = try context.organisationInvitations.presented(record)
        // A mailed link confirms its address, so the inviter must not see it.
        invitation.link = record.wasMailed ? nil : link
        return invitation
    }

    /// Nothing that the caller sees depends on whether the address has an account.
    private func mail(
        _ link: String, to address: String, from organisation: OrganisationRecord, in context: WriteContext
    )
        throws
    {
        guard context.mail.canSend else { return }
        let me = try context.members.vouchedCaller()
        try context.quotas.require(.invitationMailsPerDay, for: me.id)
        try context.quotas.require(.invitationsToAddressPerDay, for: address)
        if let reader = try context.members.find(email: address),
            try context.db.storedRelation(of: reader.id, to: me.id) == .blocked
        {
            return
        }
        let letter = Letter.invitation(into: organisation.name, by: me.person.name, link: link)
        try context.mail.send(letter, to: address, in: context.language)
    }
}

extension ListOrganisationInvitations: Query {
    package func run(in context: ReadContext) throws -> Page<OrganisationInvitation> {
        try context.organisations.requireOwner(of: id)
        let window = try window()
        let invitations = context.organisationInvitations
        let records = try invitations.usable(where: "organisation_id = \(id) \(window.newestFirst(by: "id"))")
        return try window.page(records, key: \.id, item: invitations.presented)
    }
}

extension RevokeOrganisationInvitation: Command {
    package var clearance: Clearance { .none(because: "It only ends access.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.organisations.requireOwner(of: id)
        let count = try context.organisationInvitations.end(where: "organisation_id = \(id) AND id = \(invitation)")
        guard count == 1 else { throw Problem.notFound }
        return Done()
    }
}

extension GetOrganisationOffer: Query {
    package func run(in context: ReadContext) throws -> OrganisationOffer {
        let invitations = context.organisationInvitations
        if let id = try invitations.joinedOrganisation(by: token) {
            let organisation = try context.organisations.joined(id)
            return OrganisationOffer(organisation: organisation.label, hasJoined: true, needsAdmission: false)
        }
        let invitation = try invitations.presented(invitations.offered(by: token))
        return OrganisationOffer(
            organisation: invitation.organisation, inviter: invitation.inviter, email: invitation.email,
            hasJoined: false, needsAdmission: invitation.needsAdmission)
    }
}

extension AcceptOrganisationInvitation: Command {
    package var clearance: Clearance {
        .none(because: "A plain member neither moves nor sees the organisation's money.")
    }

    package func run(in context: WriteContext) throws -> Organisation {
        let invitations = context.organisationInvitations
        if let id = try invitations.joinedOrganisation(by: token) { return try context.organisations.presented(id) }
        let invitation = try invitations.offered(by: token)
        try invitations.use(invitation, for: context.member().id)
        return try context.organisations.presented(invitation.organisation)
    }
}

extension OrganisationInvitations {
    /// An owner lets no stranger into the installation. Only an operator does.
    func needsAdmission(_ record: OrganisationInvitationRecord) -> Bool {
        installation.signUp != .open && !record.isFromOperator
    }

    /// Those that a member has made, and those to their address once it is known to be theirs.
    func exported(for member: Member) throws -> [OrganisationInvitation] {
        let address: String? = member.isEmailVerified ? member.email : nil
        return try usable(where: "(inviter_id = \(member.id) OR email = \(address)) ORDER BY id").map(presented)
    }

    /// A block works in both directions, as it does for an invitation by username.
    fileprivate func offered(by token: String) throws -> OrganisationInvitationRecord {
        guard let record = try find(token) else { throw Problem.invalidLink }
        if let me = actor.id, try !friends.mayBefriend(me, record.inviter) { throw Problem.invalidLink }
        return record
    }

    fileprivate func presented(_ record: OrganisationInvitationRecord) throws -> OrganisationInvitation {
        try OrganisationInvitation(
            id: record.id, organisation: db.organisation(record.organisation).orNotFound().label,
            inviter: db.person(record.inviter).orNotFound(), email: record.email, usesLeft: record.usesLeft,
            expiresAt: record.openUntil, needsAdmission: needsAdmission(record))
    }
}
