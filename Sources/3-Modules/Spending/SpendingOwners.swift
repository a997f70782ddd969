import Kernel
import Storage

/// Cards that spend: who has which role over one, and its controls.
package struct Cards<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Decides and books payments by card.
package struct Authorizations<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What accounts for a payment by card: its receipts, note and category.
package struct CardPayments<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Cards that Stripe makes, and their holders.
package struct MadeCards<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Expense claims, from their making to their payout.
package struct Claims<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Reads a card's payments again at Stripe.
package struct IssuingSync {
    package let stage: Stage
}

extension InTransaction {
    package var cards: Cards<DB> { Cards(context: context) }
    package var authorizations: Authorizations<DB> { Authorizations(context: context) }
    package var cardPayments: CardPayments<DB> { CardPayments(context: context) }
    package var madeCards: MadeCards<DB> { MadeCards(context: context) }
    package var claims: Claims<DB> { Claims(context: context) }
}

extension Stage {
    package var issuing: IssuingSync { IssuingSync(stage: self) }
}
