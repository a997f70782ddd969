import Kernel
import Storage

/// Words notifications, and delivers them.
package struct Notices<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What is sent because of the date alone.
package struct Reminders<DB: Reading>: Owner {
    package let context: Context<DB>
}

extension InTransaction {
    package var notices: Notices<DB> { Notices(context: context) }
    package var reminders: Reminders<DB> { Reminders(context: context) }
}
