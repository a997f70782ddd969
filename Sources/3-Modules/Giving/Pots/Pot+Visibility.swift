import CollettaAPI
import Kernel
import Storage

/// Someone who may or may not see a pot.
package struct Viewer {
    /// How a pot is come upon.
    package enum Reach {
        /// By its id, which someone had to share.
        case direct
        /// In a list, a search, a feed or a profile.
        case listed
    }

    package var id: ID<Member>?
    package var isStaff: Bool

    package init(id: ID<Member>? = nil, isStaff: Bool) {
        self.id = id
        self.isStaff = isStaff
    }

    package static let guest = Viewer(id: nil, isStaff: false)

    /// The one rule for who may see a pot, as a condition on the table `pots`.
    package func sees(_ reach: Reach) -> SQL {
        let isOpenToAll: SQL = reach == .listed ? "pots.visibility = 'public'" : "pots.visibility IN ('public', 'link')"
        // The staff see a private pot only when someone has reported it, or they have taken it down.
        let isForStaff: SQL =
            isStaff && reach == .direct
            ? "OR pots.removal = 'takenDown' OR (pots.removal IS NULL AND pots.id IN (SELECT pot_id FROM reports))" : ""
        guard let id else {
            return "(pots.is_secret = 0 AND ((pots.removal IS NULL AND \(isOpenToAll)) \(isForStaff)))"
        }

        func owner(_ relation: SQL) -> SQL {
            """
            EXISTS (SELECT 1 FROM relations AS tie
                WHERE tie.member_id = pots.owner_id AND tie.other_id = \(id) AND tie.relation = \(relation))
            """
        }
        let isChosen: SQL =
            "EXISTS (SELECT 1 FROM pot_audiences AS list WHERE list.pot_id = pots.id AND list.member_id = \(id))"
        let owned: SQL =
            "SELECT own.organisation_id FROM memberships AS own WHERE own.member_id = \(id) AND own.standing = 'owner'"
        let ownTakenDown: SQL =
            reach == .direct
            ? "OR (pots.removal = 'takenDown' AND (pots.owner_id = \(id) OR pots.organisation_id IN (\(owned))))" : ""
        return """
            ((pots.is_secret = 0 OR pots.surprise_for <> \(id)) AND ((pots.removal IS NULL AND (
                (\(isOpenToAll) AND (pots.kind = 'campaign' OR NOT \(owner("'blocked'"))))
                OR pots.owner_id = \(id) OR pots.surprise_for = \(id)
                OR ((pots.visibility = 'friends' OR (pots.visibility = 'chosen' AND \(isChosen)))
                    AND \(owner("'friend'")))
            )) \(ownTakenDown) \(isForStaff)))
            """
    }
}

extension Actor {
    package var viewer: Viewer { Viewer(id: id, isStaff: isStaff) }
}
