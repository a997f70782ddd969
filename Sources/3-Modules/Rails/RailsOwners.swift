import Kernel
import Storage

/// Quotes for gifts in bitcoin, and the payments that the chain shows for them.
package struct BitcoinOrders<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Gifts through Stripe, and what Stripe reports of them.
package struct Checkouts<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What Stripe holds, each change of it, and whether the books agree.
package struct StripeBalance<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What needs the node's answer.
package struct BitcoinChain {
    package let stage: Stage
}

/// What needs Stripe's answer.
package struct StripeCalls {
    package let stage: Stage
}

extension InTransaction {
    package var bitcoinOrders: BitcoinOrders<DB> { BitcoinOrders(context: context) }
    package var checkouts: Checkouts<DB> { Checkouts(context: context) }
    package var stripeBalance: StripeBalance<DB> { StripeBalance(context: context) }
}

extension Stage {
    package var bitcoinChain: BitcoinChain { BitcoinChain(stage: self) }
    package var stripe: StripeCalls { StripeCalls(stage: self) }
}
