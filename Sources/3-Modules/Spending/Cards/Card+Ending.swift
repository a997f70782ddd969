import Banking
import CollettaAPI
import Kernel
import Storage

extension Cards where DB == Writing {
    /// The rows stay, since a capture or a refund may still come.
    func remove(where condition: SQL) throws {
        try madeCards.follow("\(condition) AND state <> 'removed'")
        try db.execute("DELETE FROM card_layers WHERE scope_id IN (SELECT id FROM cards WHERE \(condition))")
        try db.execute("DELETE FROM card_alerts WHERE scope_id IN (SELECT id FROM cards WHERE \(condition))")
        try db.execute("UPDATE cards SET state = 'removed' WHERE \(condition)")
    }

    func stop(of holder: ID<Member>, in organisation: ID<Organisation>) throws {
        let theirs: SQL = "holder_id = \(holder) AND organisation_id = \(organisation)"
        try madeCards.follow("\(theirs) AND state = 'active'")
        try db.execute("UPDATE cards SET state = 'inactive' WHERE \(theirs) AND state = 'active'")
        try remove(where: "\(theirs) AND state = 'requested'")
    }

    /// For an account that is deleted.
    func erasePersonal(of member: ID<Member>) throws {
        let theirs: SQL = "holder_id = \(member) AND organisation_id IS NULL"
        try remove(where: theirs)
        try db.execute("UPDATE cards SET label = '', brand = NULL, last4 = NULL, merchant = NULL WHERE \(theirs)")
        try db.execute(
            """
            UPDATE authorizations SET merchant_name = NULL, merchant_id = NULL, mcc = NULL, country = NULL, note = NULL
            WHERE card_id IN (SELECT id FROM cards WHERE \(theirs))
            """)
        try db.execute("DELETE FROM card_alerts WHERE member_id = \(member)")
        try db.execute("DELETE FROM cardholders WHERE member_id = \(member)")
        try receipts.erasePrivate(of: member)
    }
}
