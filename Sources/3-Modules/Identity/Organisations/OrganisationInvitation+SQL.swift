import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

struct OrganisationInvitationRecord: Sendable {
    var id: ID<OrganisationInvitation>
    var tokenHash: Data
    var organisation: ID<Organisation>
    var inviter: ID<Member>
    var email: String?
    /// Whether the link went to that mailbox and to nobody else.
    var wasMailed: Bool
    /// An operator's invitation also lets a newcomer into the installation, and vouches for them.
    var isFromOperator: Bool
    var usesLeft: Int
    var openUntil: Timestamp

    /// Whether using it shows that a newcomer reads the mail of this address.
    func proves(_ address: String) -> Bool { wasMailed && email == address }
}

extension OrganisationInvitationRecord: Record {
    static let table = Table<Self>(
        "organisation_invitations",
        blank: OrganisationInvitationRecord(
            id: .blank, tokenHash: Data(), organisation: .blank, inviter: .blank, wasMailed: false,
            isFromOperator: false, usesLeft: 0, openUntil: .blank),
        [
            .key("id", \.id),
            .fixed("token_hash", \.tokenHash),
            .fixed("organisation_id", \.organisation),
            .fixed("inviter_id", \.inviter),
            .fixed("email", \.email),
            .fixed("was_mailed", \.wasMailed),
            .fixed("is_from_operator", \.isFromOperator),
            .changing("uses_left", \.usesLeft),
            .fixed("open_until", \.openUntil),
            // A request to join that was made in time may wait this much longer for an operator.
            .initially("expires_at") { $0.openUntil.adding(days: JoinRequest.keptDays) },
        ])
}

extension OrganisationInvitations {
    /// Those that can be used now. The condition may go on with an order and a limit.
    func usable(where condition: SQL) throws -> [OrganisationInvitationRecord] {
        try backed(where: "open_until > \(now) AND \(condition)")
    }

    func find(_ token: String) throws -> OrganisationInvitationRecord? {
        try usable(where: "token_hash = \(digest(token))").first
    }

    /// The one that a request to join came by, even if it has expired since.
    func find(askedBy tokenHash: Data) throws -> OrganisationInvitationRecord? {
        try backed(where: "token_hash = \(tokenHash)").first
    }

    /// The organisation that the caller is in, if the link leads there or once brought them there.
    func joinedOrganisation(by token: String) throws -> ID<Organisation>? {
        guard let me = actor.id else { return nil }
        if let invitation = try find(token) {
            return try db.belongs(me, to: invitation.organisation) ? invitation.organisation : nil
        }
        return try db.value(
            "SELECT organisation_id FROM memberships WHERE member_id = \(me) AND invitation_hash = \(digest(token))")
    }

    /// Those whose inviter could make them today.
    private func backed(where condition: SQL) throws -> [OrganisationInvitationRecord] {
        try db.records(
            where: """
                EXISTS (
                    SELECT 1 FROM memberships JOIN members ON members.id = memberships.member_id
                    WHERE memberships.organisation_id = organisation_invitations.organisation_id
                        AND memberships.member_id = inviter_id AND standing = 'owner' AND is_suspended = 0
                        AND (is_from_operator = 0 OR role = 'operator'))
                AND \(condition)
                """)
    }
}

extension OrganisationInvitations where DB == Writing {
    @discardableResult
    func end(where condition: SQL) throws -> Int {
        try db.countChanges("DELETE FROM organisation_invitations WHERE \(condition)")
    }

    /// It would let someone who is removed straight back in.
    func endLink(thatBrought member: ID<Member>, into id: ID<Organisation>) throws {
        try end(
            where: """
                token_hash IN (
                    SELECT invitation_hash FROM memberships
                    WHERE memberships.organisation_id = \(id) AND member_id = \(member))
                """)
    }

    /// Makes a plain member of someone who is not in the organisation yet.
    func use(_ invitation: OrganisationInvitationRecord, for member: ID<Member>) throws {
        let id = invitation.organisation
        if try db.standing(of: member, in: id) == nil { try organisations.requireRoom(in: id) }
        try db.setStanding(of: member, in: id, to: .member)
        try db.execute(
            """
            UPDATE memberships SET invitation_hash = \(invitation.tokenHash)
            WHERE organisation_id = \(id) AND member_id = \(member)
            """)

        var rest = invitation
        rest.usesLeft -= 1
        if rest.usesLeft > 0 {
            try db.save(rest)
        } else {
            try end(where: "id = \(invitation.id)")
        }
    }
}
