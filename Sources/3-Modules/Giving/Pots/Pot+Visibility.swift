import CollettaAPI
import Kernel
import Storage

/// Someone who may or may not see a pot.
package struct Viewer {
    /// How a pot is come upon.
    package enum Reach: Sendable {
        /// By its id or its share link, which someone had to pass on.
        case direct
        /// In a list, a search, a feed or a profile.
        case listed
    }

    package var id: ID<Member>?
    package var isStaff: Bool
    /// The secret of a share link that they hold.
    var shareKey: String?

    package init(id: ID<Member>? = nil, isStaff: Bool, shareKey: String? = nil) {
        self.id = id
        self.isStaff = isStaff
        self.shareKey = shareKey
    }

    package static let guest = Viewer(id: nil, isStaff: false)

    /// The one rule for who may see a pot, as a condition on the table `pots`.
    package func sees(_ reach: Reach) -> SQL {
        let form = Form(reach: reach, isMember: id != nil, isStaff: isStaff, hasKey: shareKey != nil)
        return Self.rules[form, default: "1 = 0"].replacingValues {
            $0 == Self.anyMember.sqlValue ? id.sqlValue : shareKey.sqlValue
        }
    }

    /// What the rule's text depends on. Its only values are the member's id and the key.
    private struct Form: Hashable {
        let reach: Reach
        let isMember: Bool
        let isStaff: Bool
        let hasKey: Bool
    }

    private static let anyMember = ID<Member>("member")

    /// Each form is written once, since that takes longer than running it.
    private static let rules: [Form: SQL] = {
        var rules: [Form: SQL] = [:]
        for id in [nil, anyMember] {
            for key in [nil, "key"] {
                for isStaff in [false, true] {
                    for reach in [Reach.direct, .listed] {
                        let form = Form(reach: reach, isMember: id != nil, isStaff: isStaff, hasKey: key != nil)
                        rules[form] = Viewer(id: id, isStaff: isStaff, shareKey: key).rule(reach)
                    }
                }
            }
        }
        return rules
    }()

    private func rule(_ reach: Reach) -> SQL {
        let isOpenToAll: SQL = reach == .listed ? "pots.visibility = 'public'" : "pots.visibility IN ('public', 'link')"
        let isByLink = reach == .direct && (id != nil || shareKey != nil)
        // The staff see a private pot only when someone has reported it, or they have taken it down.
        let orAsStaff: SQL =
            isStaff && reach == .direct
            ? "OR pots.removal = 'takenDown' OR (pots.removal IS NULL AND pots.id IN (SELECT pot_id FROM reports))" : ""
        guard let id else {
            let isOpen: SQL = "(pots.is_secret = 0 AND ((pots.removal IS NULL AND \(isOpenToAll)) \(orAsStaff)))"
            // A guest may be the person that a surprise is for, so only its link opens one.
            return isByLink ? "(\(isOpen) OR (pots.removal IS NULL AND (\(holdsLinkToPot))))" : isOpen
        }

        let orByLink: SQL = isByLink ? "OR \(holdsLinkToPot)" : ""
        func tie(to members: SQL, _ relation: SQL) -> SQL {
            """
            EXISTS (SELECT 1 FROM relations AS tie
                WHERE tie.member_id IN (\(members)) AND tie.other_id = \(id) AND tie.relation = \(relation))
            """
        }
        let isForThem: SQL = "\(id) IN (COALESCE(pots.surprise_for, ''), COALESCE(pots.partner_id, ''))"
        let isWelcome: SQL = "(pots.kind = 'campaign' OR NOT \(tie(to: "pots.owner_id", "'blocked'")))"
        let isChosen: SQL =
            "EXISTS (SELECT 1 FROM pot_audiences AS list WHERE list.pot_id = pots.id AND list.member_id = \(id))"
        let isFriendOfOwner: SQL = """
            ((pots.visibility = 'friends' AND pots.is_for_their_friends = 0)
                OR (pots.visibility = 'chosen' AND \(isChosen))) AND \(tie(to: "pots.owner_id", "'friend'"))
            """
        let isFriendOfTheirs: SQL = """
            pots.visibility = 'friends' AND pots.is_for_their_friends = 1
                AND \(tie(to: "pots.surprise_for, pots.partner_id", "'friend'"))
            """
        let owned: SQL =
            "SELECT own.organisation_id FROM memberships AS own WHERE own.member_id = \(id) AND own.standing = 'owner'"
        let orOwnTakenDown: SQL =
            reach == .direct
            ? "OR (pots.removal = 'takenDown' AND (pots.owner_id = \(id) OR pots.organisation_id IN (\(owned))))" : ""
        return """
            ((pots.is_secret = 0 OR NOT \(isForThem)) AND ((pots.removal IS NULL AND (
                ((\(isOpenToAll) OR (\(isFriendOfTheirs)) \(orByLink)) AND \(isWelcome))
                OR pots.owner_id = \(id) OR \(isForThem) OR (\(isFriendOfOwner))
            )) \(orOwnTakenDown) \(orAsStaff)))
            """
    }

    /// Whether they bring the key of a pot's or a list's link, or have opened that link as a member.
    func holdsLink(to subject: SQL) -> SQL {
        let byKey: SQL? = shareKey.map {
            "EXISTS (SELECT 1 FROM shares WHERE shares.subject_id = \(subject) AND shares.secret = \($0))"
        }
        let asMember: SQL? = id.map {
            "EXISTS (SELECT 1 FROM share_holders AS held WHERE held.subject_id = \(subject) AND held.member_id = \($0))"
        }
        return "(\(byKey ?? "1 = 0") OR \(asMember ?? "1 = 0"))"
    }

    private var holdsLinkToPot: SQL {
        """
        \(holdsLink(to: "pots.id")) OR EXISTS (SELECT 1 FROM wish_list_items AS item
            WHERE item.pot_id = pots.id AND \(holdsLink(to: "item.list_id")))
        """
    }
}

extension InTransaction {
    package var viewer: Viewer {
        Viewer(id: context.actor.id, isStaff: context.actor.isStaff, shareKey: context.call.shareKey)
    }
}
