import CollettaAPI
import Storage

extension Actor {
    /// How a pot is come upon.
    enum Reach {
        /// By its id, which someone had to share.
        case direct
        /// In a list, a search or a profile.
        case listed
    }

    /// The one rule for who may see a pot, as a condition on the table `pots`.
    func sees(_ reach: Reach) -> SQL {
        let isOwner: SQL = id.map { "pots.owner_id = \($0)" } ?? "1 = 0"
        switch reach {
        case .listed: return "(pots.removal IS NULL AND (pots.visibility = 'public' OR \(isOwner)))"
        case .direct: return "(pots.removal IS NULL OR (pots.removal = 'takenDown' AND \(isStaff ? "1 = 1" : isOwner)))"
        }
    }
}
