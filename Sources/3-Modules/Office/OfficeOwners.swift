import Kernel
import Storage

/// The ledger's accounts as their owners and the staff read them.
package struct AccountViews<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What an operator sets for the whole installation.
package struct SiteSettings<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// The whole journal, a piece at a time.
package struct Journal {
    package let stage: Stage
}

extension InTransaction {
    package var accountViews: AccountViews<DB> { AccountViews(context: context) }
    package var settings: SiteSettings<DB> { SiteSettings(context: context) }
}

extension Stage {
    package var journal: Journal { Journal(stage: self) }
}
