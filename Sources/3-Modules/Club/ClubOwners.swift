import Kernel
import Storage

/// The headings of the club's income and spending.
package struct Categories<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// The register of members, givers and suppliers.
package struct People<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Who in the register is behind a gift or a bank line.
package struct Givers<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What people are asked to pay, and how much of it they have paid.
package struct Charges<DB: Reading>: Owner {
    package let context: Context<DB>
}

extension InTransaction {
    package var categories: Categories<DB> { Categories(context: context) }
    package var people: People<DB> { People(context: context) }
    package var givers: Givers<DB> { Givers(context: context) }
    package var charges: Charges<DB> { Charges(context: context) }
}
