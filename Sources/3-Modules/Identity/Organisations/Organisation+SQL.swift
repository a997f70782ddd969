import CollettaAPI
import Kernel
import Ledger
import Storage

package struct OrganisationRecord: Sendable {
    package var id: ID<Organisation>
    package var name: String
    package var timeZone: String
    package var country: String
    var createdAt: Timestamp
    var jointAbove: Int?
    var jointOwners: Int?

    package var label: OrganisationLabel { OrganisationLabel(id: id, name: name) }
}

package struct GroupRecord: Sendable {
    package var id: ID<OrganisationGroup>
    package var organisation: ID<Organisation>
    package var name: String
    package var admin: ID<Member>?
}

/// Where a member stands in an organisation.
package enum Standing: String, SQLConvertible {
    case invited, member, owner
}

extension OrganisationRecord: Record {
    package static let table = Table<Self>(
        "organisations",
        blank: OrganisationRecord(id: .blank, name: "", timeZone: "", country: "", createdAt: .blank),
        [
            .key("id", \.id),
            .changing("name", \.name),
            .fixed("time_zone", \.timeZone),
            .fixed("country", \.country),
            .fixed("created_at", \.createdAt),
            .changing("joint_above", \.jointAbove),
            .changing("joint_owners", \.jointOwners),
            .initially("is_deleted") { _ in false },
        ])
}

extension GroupRecord: Record {
    package static let table = Table<Self>(
        "organisation_groups",
        blank: GroupRecord(id: .blank, organisation: .blank, name: ""),
        [
            .key("id", \.id),
            .fixed("organisation_id", \.organisation),
            .changing("name", \.name),
            .changing("admin_id", \.admin),
        ])
}

extension Reading {
    /// Nil for one that was deleted.
    package func organisation(_ id: ID<Organisation>) throws -> OrganisationRecord? {
        try record(where: "id = \(id) AND is_deleted = 0")
    }

    package func standing(of member: ID<Member>?, in id: ID<Organisation>) throws -> Standing? {
        try value(
            .remembered("SELECT standing FROM memberships WHERE organisation_id = \(id) AND member_id = \(member)"))
    }

    func belongs(_ member: ID<Member>?, to id: ID<Organisation>) throws -> Bool {
        try standing(of: member, in: id) ?? .invited != .invited
    }

    /// The oldest account first.
    package func owners(of id: ID<Organisation>) throws -> [ID<Member>] {
        try values(
            "SELECT member_id FROM memberships WHERE organisation_id = \(id) AND standing = 'owner' ORDER BY member_id")
    }

    func organisations(of member: ID<Member>) throws -> [ID<Organisation>] {
        try values("SELECT organisation_id FROM memberships WHERE member_id = \(member) ORDER BY organisation_id")
    }

    func groups(where condition: SQL) throws -> [GroupRecord] {
        try records(where: "\(condition) ORDER BY id")
    }

    package func group(_ id: ID<OrganisationGroup>) throws -> GroupRecord? {
        try groups(where: .remembered("id = \(id)")).first
    }
}

extension Writing {
    func setStanding(of member: ID<Member>, in id: ID<Organisation>, to standing: Standing) throws {
        try execute(
            """
            INSERT INTO memberships (organisation_id, member_id, standing) VALUES (\(id), \(member), \(standing))
            ON CONFLICT (organisation_id, member_id) DO UPDATE SET standing = excluded.standing
            """)
    }
}

extension Organisations {
    /// The organisation, if the caller is in it.
    package func joined(_ id: ID<Organisation>) throws -> OrganisationRecord {
        guard try db.belongs(actor.id, to: id) else { throw Problem.notFound }
        return try db.organisation(id).orNotFound()
    }

    package func own(_ id: ID<Organisation>) throws -> OrganisationRecord {
        let record = try joined(id)
        guard try owns(id) else { throw Problem.notAnOwner }
        return record
    }

    func requireOwner(of id: ID<Organisation>) throws {
        _ = try own(id)
    }

    package func owns(_ id: ID<Organisation>?) throws -> Bool {
        try id.flatMap { try db.standing(of: actor.id, in: $0) } == .owner
    }

    /// What the reference of the caller's own wallet stands for, or that of an organisation which they own.
    package func walletOwner(_ organisation: ID<Organisation>?) throws -> WalletOwner {
        try organisation.map { .organisation(try own($0).id) } ?? .member(member().id)
    }

    /// Someone who has accepted the organisation's invitation.
    package func member(_ username: String, of id: ID<Organisation>, _ field: String) throws -> Person {
        guard let member = try db.memberID(username: username), try db.belongs(member, to: id),
            let person = try db.person(member)
        else {
            throw Problem.invalid(field, "Name a member of this organisation by their username.")
        }
        return person
    }
}

package enum WalletOwner {
    case member(ID<Member>)
    case organisation(ID<Organisation>)

    package var id: String {
        switch self {
        case .member(let id): id.description
        case .organisation(let id): id.description
        }
    }

    package var account: Account {
        switch self {
        case .member(let id): .wallet(id)
        case .organisation(let id): .wallet(id)
        }
    }

}
