import Kernel
import Storage

/// Credits gifts, keeps their totals, and shows them.
package struct Gifts<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// The operator's own money, after fees, losses and gains.
package struct OwnMoney<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Campaigns and wishes: who may see and manage one, and how it ends.
package struct Pots<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What is suggested while a wish is typed.
package struct Products<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// When each provider was last asked what is new.
package struct Polls<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Money that a provider takes back after it was credited, or gives again.
package struct Chargebacks<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// The ways to pay that this server has.
package struct PaymentRails<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Issues what payers quote to the bank.
package struct References<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Sends money back to givers, or owes it until it can go.
package struct Refunds<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What has left a pot other than as a refund.
package struct Spendings<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Money from one member's wallet to another's.
package struct Transfers<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What only a wish does: feeds, surprises, and handing its money over.
package struct Wishes<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Wishes for one occasion, under one link.
package struct WishLists<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Who brings a wish themselves.
package struct Reservations<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// The links that open a private pot or a list for whoever holds them.
package struct Shares<DB: Reading>: Owner {
    package let context: Context<DB>
}

extension InTransaction {
    package var gifts: Gifts<DB> { Gifts(context: context) }
    package var ownMoney: OwnMoney<DB> { OwnMoney(context: context) }
    package var pots: Pots<DB> { Pots(context: context) }
    package var products: Products<DB> { Products(context: context) }
    package var polls: Polls<DB> { Polls(context: context) }
    package var chargebacks: Chargebacks<DB> { Chargebacks(context: context) }
    package var rails: PaymentRails<DB> { PaymentRails(context: context) }
    package var references: References<DB> { References(context: context) }
    package var refunds: Refunds<DB> { Refunds(context: context) }
    package var spendings: Spendings<DB> { Spendings(context: context) }
    package var transfers: Transfers<DB> { Transfers(context: context) }
    package var wishes: Wishes<DB> { Wishes(context: context) }
    package var wishLists: WishLists<DB> { WishLists(context: context) }
    package var reservations: Reservations<DB> { Reservations(context: context) }
    package var shares: Shares<DB> { Shares(context: context) }
}
