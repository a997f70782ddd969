import CollettaAPI
import Storage

/// An entry as one of its two accounts sees it.
package struct AccountEntry: Sendable {
    package var id: EntryID
    package var at: Timestamp
    package var other: Account
    /// Above zero when the account grew.
    package var minor: Int
    package var balance: Int
    package var reason: EntryReason
    package var subject: String
}

extension Reading {
    package func balance(of account: Account) throws -> Balance {
        try first("SELECT balance, held FROM accounts WHERE name = \(account)") {
            try Balance(total: $0.next() * account.kind.sign, held: $0.next())
        } ?? Balance(total: 0, held: 0)
    }

    /// What overdrawn wallets and pots owe together, once their holds are posted.
    package func debts() throws -> Int {
        try -number(
            """
            SELECT CAST(SUM(balance - held) AS BIGINT) FROM accounts
            WHERE balance < held AND kind IN ('wallet', 'pot') AND name IN (
                SELECT debit FROM journal WHERE is_forced = 1 UNION SELECT debit FROM holds WHERE state = 'pending')
            """)
    }

    package func entry(crediting account: Account, subject: String) throws -> EntryID? {
        try value("SELECT id FROM journal WHERE credit = \(account) AND subject = \(subject) ORDER BY id DESC LIMIT 1")
    }

    /// Newest first.
    package func entries(of account: Account, before: EntryID?, limit: Int) throws -> [AccountEntry] {
        let rest: SQL = "AND id < \(before?.number ?? Int.max) ORDER BY id DESC LIMIT \(limit)"
        return try all(
            """
            SELECT * FROM (
                SELECT id, at, credit, -amount AS change, debit_balance, reason, subject FROM journal
                WHERE debit = \(account) \(rest)) AS debits
            UNION ALL SELECT * FROM (
                SELECT id, at, debit, amount, credit_balance, reason, subject FROM journal
                WHERE credit = \(account) \(rest)) AS credits
            ORDER BY 1 DESC LIMIT \(limit)
            """
        ) {
            try AccountEntry(
                id: $0.next(), at: $0.next(), other: $0.next(), minor: $0.next() * account.kind.sign,
                balance: $0.next() * account.kind.sign, reason: $0.next(), subject: $0.next())
        }
    }
}
