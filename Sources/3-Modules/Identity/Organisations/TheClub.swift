import CollettaAPI
import Kernel
import Storage

/// The installation's own organisation, whose owners are always its operators.
extension Organisations where DB == Writing {
    /// Founds it once there is an operator, and brings its owners and its name up to date.
    ///
    /// A suspended operator stays an owner, or one operator could do without the others' agreement.
    package func keepClub() throws {
        let operators: [ID<Member>] = try db.values("SELECT id FROM members WHERE role = 'operator' ORDER BY id")
        guard let heir = operators.first else { return }
        let stored = try db.organisation(.club)
        var club =
            try stored
            ?? OrganisationRecord(
                id: .club, name: "", timeZone: installation.timeZone, country: homeCountry(), createdAt: now)
        club.name = installation.name
        try db.save(club)
        for member in operators { try db.setStanding(of: member, in: .club, to: .owner) }
        if stored == nil { try publish(OrganisationFounded(organisation: .club)) }
        for former in try db.owners(of: .club) where !operators.contains(former) {
            try publish(OwnerSteppedDown(organisation: .club, member: former, heir: heir))
            try db.setStanding(of: former, in: .club, to: .member)
            try remove(former, from: .club)
        }
    }

    func requireOtherThanClub(_ id: ID<Organisation>) throws {
        guard id == .club else { return }
        throw Problem(.wrongState, "The club's name and owners follow the back office. Change them there.")
    }
}

extension Organisations {
    package func hasJointRule(_ id: ID<Organisation>) throws -> Bool { try db.organisation(id)?.jointAbove != nil }
}

extension Reading {
    package func clubHasJointRule() throws -> Bool { try organisation(.club)?.jointAbove != nil }
}
