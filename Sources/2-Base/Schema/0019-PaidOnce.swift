import Storage

extension Migration {
    static let paidOnce = Migration(
        "0019 paid once",
        [
            .sql("ALTER TABLE installation ADD COLUMN address TEXT"),
            .sql("ALTER TABLE saved_accounts ADD COLUMN address TEXT"),
            .sql("ALTER TABLE refunds ADD COLUMN address TEXT"),
            .sql("ALTER TABLE payouts ADD COLUMN address TEXT"),
            .sql("UPDATE refunds SET iban = NULL WHERE state = 'owed' AND name IS NULL"),

            .sql("ALTER TABLE payouts ADD COLUMN by_hand_on TEXT"),
            .sql("ALTER TABLE payouts ADD COLUMN stopped_on TEXT"),
            .sql("ALTER TABLE payouts ADD COLUMN stops_as TEXT"),
            .sql("ALTER TABLE payouts ADD COLUMN keeps_account INTEGER NOT NULL DEFAULT 0"),
            .sql("CREATE INDEX payouts_stopped ON payouts (id) WHERE stopped_on IS NOT NULL"),
            .sql("CREATE INDEX payouts_by_payment ON payouts (iban, amount, state, paid_on)"),

            .sql("ALTER TABLE payout_batches ADD COLUMN out_at INTEGER"),
            .sql("ALTER TABLE payout_batches ADD COLUMN may_download_again INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE payout_batches ADD COLUMN total INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE payout_batches ADD COLUMN outstanding INTEGER NOT NULL DEFAULT 0"),
            .sql("ALTER TABLE payout_batches ADD COLUMN expected INTEGER NOT NULL DEFAULT 0"),
            // Downloads were not recorded, so every file may be out.
            .sql(
                """
                UPDATE payout_batches SET out_at = created_at
                WHERE state IN ('file', 'sent', 'unknown') OR (state = 'sending' AND is_attempted = 1)
                """),
            .sql(
                """
                UPDATE payout_batches SET
                    total = (SELECT COALESCE(SUM(amount), 0) FROM payouts WHERE batch_id = payout_batches.id),
                    outstanding = (
                        SELECT COALESCE(SUM(amount), 0) FROM payouts
                        WHERE batch_id = payout_batches.id AND payouts.state = 'batched')
                """),
            .sql("UPDATE payout_batches SET expected = outstanding"),
            .sql("CREATE INDEX payout_batches_by_total ON payout_batches (total)"),
            .sql("CREATE INDEX payout_batches_by_outstanding ON payout_batches (outstanding)"),
            .sql("CREATE INDEX payout_batches_by_expected ON payout_batches (expected)"),

            .table(
                "restores",
                """
                id TEXT NOT NULL PRIMARY KEY,
                at INTEGER NOT NULL,
                backup_at INTEGER NOT NULL,
                holds_payments INTEGER NOT NULL,
                awaits_staff_check INTEGER NOT NULL,
                first_address_index INTEGER NOT NULL
                """),
        ])
}
