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

/// The years that are locked.
struct ClosedYears<DB: Reading>: Owner {
    let context: Context<DB>
}

/// Numbered receipts for the club's givers.
struct DonationReceipts<DB: Reading>: Owner {
    let context: Context<DB>
}

/// The whole journal, a piece at a time.
package struct Journal {
    package let stage: Stage
}

extension InTransaction {
    package var accountViews: AccountViews<DB> { AccountViews(context: context) }
    var outsideEvents: OutsideEvents<DB> { OutsideEvents(context: context) }
    var webhooks: Webhooks<DB> { Webhooks(context: context) }
    var deliveries: Deliveries<DB> { Deliveries(context: context) }
    var closedYears: ClosedYears<DB> { ClosedYears(context: context) }
    var donationReceipts: DonationReceipts<DB> { DonationReceipts(context: context) }
    package var settings: SiteSettings<DB> { SiteSettings(context: context) }
}

extension Stage {
    package var journal: Journal { Journal(stage: self) }
}
