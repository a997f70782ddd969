import Storage

/// Counts what may be done only so often.
package struct Quotas<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Checks the bank accounts that money is sent to.
package struct Payees<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Sends letters and SMS, once the transaction commits.
package struct Mail<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Which uploaded pictures are in use.
package struct Pictures<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// A new picture's files are written before its row, and discarded if no row follows.
package struct PictureFiles {
    package let stage: Stage
}

extension InTransaction {
    package var quotas: Quotas<DB> { Quotas(context: context) }
    package var payees: Payees<DB> { Payees(context: context) }
    package var mail: Mail<DB> { Mail(context: context) }
    package var pictures: Pictures<DB> { Pictures(context: context) }
}

extension Stage {
    package var pictureFiles: PictureFiles { PictureFiles(stage: self) }
}
