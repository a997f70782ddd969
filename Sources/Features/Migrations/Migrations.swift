import Storage

/// The schema. Add to the end; a migration that has been released never changes.
///
/// Times are milliseconds since 1970, days are `YYYY-MM-DD`, amounts are minor units, and truth is 0 or 1.
/// Tables that every gift writes have no foreign keys, which would lock the busiest rows on PostgreSQL;
/// `ledger verify` checks them instead.
package let migrations: [Migration] = [
    .foundation, .ledger, .accounts, .pots, .gifts, .bank, .friends, .notifications, .products, .identities,
    .statements, .payouts, .providers, .approvals, .cards, .apps, .bankDays, .reconciling, .paidOnce,
]
