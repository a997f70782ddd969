import Kernel
import Storage

/// Finds members, and admits new ones.
package struct Members<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Makes and checks links that do one thing, once.
package struct Links<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Sign-ins.
package struct Sessions<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Asks for a member's approval, and runs a command once it has that.
package struct Approvals<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Approvals that wait for an organisation's other owners.
package struct Proposals<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// What a member approves with, and what guards that against guessing and takeover.
package struct Protections<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Apps that sign in with a PIN or a fingerprint.
package struct Apps<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Paired devices, and the steps that add one.
package struct Pairings<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Friendships and blocks.
package struct Friends<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Passkeys and linked accounts.
package struct Identities<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Clubs and companies: who owns one, and who is in it.
package struct Organisations<DB: Reading>: Owner {
    package let context: Context<DB>
}

/// Links that lead into an organisation.
struct OrganisationInvitations<DB: Reading>: Owner {
    let context: Context<DB>
}

/// A key is a row of `sessions`, so whatever ends a member's sign-ins also ends their keys.
struct APIKeys<DB: Reading>: Owner {
    let context: Context<DB>
}

extension InTransaction {
    var apiKeys: APIKeys<DB> { APIKeys(context: context) }
    package var members: Members<DB> { Members(context: context) }
    package var links: Links<DB> { Links(context: context) }
    package var sessions: Sessions<DB> { Sessions(context: context) }
    package var approvals: Approvals<DB> { Approvals(context: context) }
    package var proposals: Proposals<DB> { Proposals(context: context) }
    package var protections: Protections<DB> { Protections(context: context) }
    package var apps: Apps<DB> { Apps(context: context) }
    package var pairings: Pairings<DB> { Pairings(context: context) }
    package var friends: Friends<DB> { Friends(context: context) }
    package var identities: Identities<DB> { Identities(context: context) }
    package var organisations: Organisations<DB> { Organisations(context: context) }
    var organisationInvitations: OrganisationInvitations<DB> { OrganisationInvitations(context: context) }
}
