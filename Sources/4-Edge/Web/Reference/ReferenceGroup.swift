/// The operations that a reader looks for together.
struct ReferenceGroup {
    /// Its part of the address.
    let name: String
    let title: String
    let icon: Icon
    /// Folders of `CollettaAPI`, each with its heading.
    let topics: [(folder: String, title: String)]

    static let all: [ReferenceGroup] = [
        ReferenceGroup(
            name: "campaigns", title: "Campaigns and wishes", icon: .star,
            topics: [
                ("Pots", "Starting and running them"), ("Wishes", "Lists and surprises"), ("Comments", "Comments"),
                ("Pictures", "Pictures"), ("Products", "Shops"), ("Reports", "Complaints"),
            ]),
        ReferenceGroup(
            name: "gifts", title: "Gifts", icon: .gift,
            topics: [("Gifts", "Giving"), ("CardGifts", "By card"), ("Bitcoin", "In bitcoin"), ("Refunds", "Refunds")]),
        ReferenceGroup(
            name: "wallets", title: "Wallets and payouts", icon: .wallet,
            topics: [
                ("Wallets", "Wallets"), ("Transfers", "Transfers"), ("Payouts", "Payouts"),
                ("Claims", "Expense claims"),
            ]),
        ReferenceGroup(
            name: "cards", title: "Cards and organisations", icon: .card,
            topics: [("Cards", "Cards and their controls"), ("Organisations", "Organisations")]),
        ReferenceGroup(
            name: "accounts", title: "Accounts", icon: .profile,
            topics: [
                ("Accounts", "Members"), ("Identities", "Passkeys and linked accounts"), ("Apps", "Apps and PINs"),
                ("Friends", "Friends"), ("Notifications", "Notifications"),
            ]),
        ReferenceGroup(
            name: "approvals", title: "Approvals", icon: .lock,
            topics: [("Approvals", "Approving"), ("Devices", "Paired devices")]),
        ReferenceGroup(
            name: "books", title: "Back office: bank and books", icon: .bank,
            topics: [
                ("Bank", "Statements and bank lines"), ("Categories", "Categories"), ("Office", "Books and records"),
            ]),
        ReferenceGroup(
            name: "people", title: "Back office: people", icon: .people,
            topics: [("People", "The register"), ("Dues", "Dues"), ("Donations", "Donation receipts")]),
        ReferenceGroup(
            name: "integrations", title: "API keys and webhooks", icon: .key,
            topics: [("Keys", "API keys"), ("Webhooks", "Webhooks and events")]),
        ReferenceGroup(
            name: "site", title: "The site", icon: .settings,
            topics: [
                ("Installation", "Set-up and settings"), ("Connections", "Mail, Stripe and Fio"),
                ("Backups", "Backups"), ("Sandbox", "The sandbox"),
            ]),
    ]

    static func holding(_ operation: APIDescription.Operation) -> ReferenceGroup? {
        all.first { group in group.topics.contains { $0.folder == operation.topic } }
    }
}
