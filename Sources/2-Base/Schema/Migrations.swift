import Storage

/// The schema: the migrations of this folder, in the order of their files' numbers. A released one never changes.
///
/// Times are milliseconds since 1970, days are `YYYY-MM-DD`, amounts are minor units, and truth is 0 or 1.
/// Tables that every gift writes have no foreign keys, which would lock the busiest rows on PostgreSQL;
/// `ledger verify` checks them instead.
package let migrations: [Migration] = declaredMigrations
