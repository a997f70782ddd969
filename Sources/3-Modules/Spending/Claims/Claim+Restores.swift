import Banking
import CollettaAPI
import Kernel
import Storage

/// A claim that a backup knows as unpaid may have been accepted and paid in the time that is lost.
extension Claims where DB == Writing {
    func doubtUnpaid() throws {
        try db.execute(
            """
            UPDATE claims SET restored_from = COALESCE(restored_from, \(db.latestRestore()?.backupAt))
            WHERE stage <> 'declined' AND NOT EXISTS (
                SELECT 1 FROM payouts WHERE payouts.id = payout_id AND state IN ('requested', 'batched', 'paid'))
            """)
    }

    /// The statements of the lost days must be in, and show no such payment that another payout does not explain.
    func requireUnpaid(_ claim: ClaimRecord, to iban: String) throws {
        guard let backupAt = claim.restoredFrom else { return }
        try restores.requireNoHold()
        let paidOn: Day? = try db.value(
            """
            SELECT day FROM bank_lines
            WHERE day >= \(backupAt.day(in: zone)) AND amount = \(-claim.amount) AND COALESCE(account, \(iban)) = \(iban)
                AND state IN ('unmatched', 'assigned', 'doubtful') AND NOT EXISTS (
                    SELECT 1 FROM assignments WHERE line_id = bank_lines.id AND kind = 'payout' AND reversed_at IS NULL)
            """)
        guard let paidOn else { return }
        throw Problem(
            .wrongState,
            "The data was restored from a backup, and the bank paid this sum on \(paidOn). Decline the claim. If that was another payment, its claimant can make a new one."
        )
    }
}
