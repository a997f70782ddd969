import Kernel
import Storage

/// The bank's lines: booking them, dating them, and assigning their money.
package struct BankLines<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// The club's bank accounts: how to pay into them, and how far their statements reach.
package struct Bank<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Payouts that go to the bank together.
package struct Batches<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Money on its way to a bank account, from the request to the statement that settles it.
package struct Payouts<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Invoices and till receipts, for as long as something needs them.
package struct Receipts<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What is held back after a restore, until the bank and the staff are checked.
package struct Restores<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Statement files on their way into the books.
package struct Statements<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// The steps of a statement that take several transactions.
package struct StatementIntake {
    package let stage: Stage
}

extension InTransaction {
    package var bankLines: BankLines<DB> { BankLines(context: context) }
    package var bank: Bank<DB> { Bank(context: context) }
    package var batches: Batches<DB> { Batches(context: context) }
    package var payouts: Payouts<DB> { Payouts(context: context) }
    package var receipts: Receipts<DB> { Receipts(context: context) }
    package var restores: Restores<DB> { Restores(context: context) }
    package var statements: Statements<DB> { Statements(context: context) }
}

extension Stage {
    package var statementIntake: StatementIntake { StatementIntake(stage: self) }
}
