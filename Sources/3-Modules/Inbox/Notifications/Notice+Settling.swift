import CollettaAPI
import Kernel
import Storage

/// A notice that asks for something follows its subject: once that is dealt with, it counts as read and says so.
extension Notices {
    /// As a condition on the table `notifications`.
    var isSettled: SQL {
        func approval(_ id: SQL, waitsAs state: SQL) -> SQL {
            "SELECT 1 FROM approvals WHERE approvals.id = \(id) AND state = \(state) AND decide_by > \(now)"
        }
        return """
            CASE notifications.kind
                WHEN 'approvalRequested' THEN NOT EXISTS (\(approval("approval_id", waitsAs: "'pending'")))
                WHEN 'agreementRequested' THEN NOT EXISTS (\(approval("subject_id", waitsAs: "'shared'")))
                WHEN 'friendRequest' THEN NOT EXISTS (SELECT 1 FROM relations WHERE relations.member_id = actor_id
                    AND other_id = notifications.member_id AND relation = 'requested')
                WHEN 'organisationInvitation' THEN NOT EXISTS (SELECT 1 FROM memberships
                    WHERE organisation_id = subject_id AND memberships.member_id = notifications.member_id
                    AND standing = 'invited')
                WHEN 'joinRequested' THEN NOT EXISTS (SELECT 1 FROM join_requests
                    WHERE join_requests.id = subject_id AND state = 'waiting')
                WHEN 'statementWaits' THEN NOT EXISTS (SELECT 1 FROM statements
                    WHERE statements.id = subject_id AND state NOT IN ('booked', 'undone'))
                    AND NOT EXISTS (SELECT 1 FROM bank_lines WHERE state IN ('unmatched', 'doubtful') AND state = 'doubtful')
                WHEN 'claimSubmitted' THEN NOT EXISTS (SELECT 1 FROM claims WHERE claims.id = subject_id AND stage = 'submitted')
                WHEN 'cardAsked' THEN NOT EXISTS (SELECT 1 FROM made_cards JOIN cards ON cards.id = card_id
                    WHERE card_id = subject_id AND made_cards.state = 'asked' AND cards.state = 'requested')
                WHEN 'verdictWaits' THEN NOT EXISTS (SELECT 1 FROM pots WHERE pots.id = subject_id AND state = 'open')
                ELSE 1 = 0
            END
            """
    }

    func settledWords(of record: NoticeRecord, by name: String) throws -> Message {
        switch record.kind {
        case .friendRequest: return Message("\(name) asked to be your friend.")
        case .organisationInvitation: return Message("\(name) invited you to an organisation.")
        case .joinRequested: return Message("A request to join is answered.")
        case .statementWaits: return Message("A bank statement no longer waits for you.")
        case .claimSubmitted: return Message("The claim by \(name) no longer waits for you.")
        case .cardAsked: return Message("A new card no longer waits for you.")
        case .verdictWaits: return Message("A verdict no longer waits for a bank statement.")
        default: break
        }
        let id = record.approval?.description ?? record.subject ?? ""
        let isApproved = try db.exists(
            "SELECT 1 FROM approvals WHERE id = \(id) AND state IN ('granted', 'accepted')")
        guard let amount = record.minor.map(money) else {
            return isApproved ? Message("A step was approved.") : Message("A step no longer waits for you.")
        }
        return isApproved ? Message("\(amount) was approved.") : Message("\(amount) no longer waits for you.")
    }
}
