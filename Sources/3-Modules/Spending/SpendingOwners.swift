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

/// Reads a card's payments again at Stripe.
package struct IssuingSync {
    package let stage: Stage
}

extension InTransaction {
    package var cards: Cards<DB> { Cards(context: context) }
    package var authorizations: Authorizations<DB> { Authorizations(context: context) }
}

extension Stage {
    package var issuing: IssuingSync { IssuingSync(stage: self) }
}
