import CollettaAPI
import Formats
import Storage

extension ExportMyData: Query {
    private struct Export: Encodable {
        var account: Member
        var pots: [Pot]
        var updates: [PotUpdate]
        var gifts: [Gift]
        var wallet: [WalletEntry]
        var bankAccount: SavedAccount
        var payouts: [Payout]
        var comments: [PotComment]
        var bookmarks: [Pot]
        var friends: [Person]
        var blocked: [Person]
        var notifications: [Notice]
        var delivery: DeliverySettings
        var signIns: [Session]
        var identities: [Identity]
        var protection: Protection
        var organisations: [Organisation]
        var cards: [Card]
        var cardPayments: [CardAuthorization]
        var apps: [AppInstance]
    }

    /// It is made of the member's own lists, so it can hold nothing that those would not show.
    func run(in context: ReadContext) throws -> Download {
        func all<List: PagedOperation & Query, Item>(_ first: List) throws -> [Item] where List.Output == Page<Item> {
            try first.all(in: context)
        }
        let me = try context.member(context.member().id)
        let pots: [Pot] = try all(ListPots(owner: me.username))
        var updates: [PotUpdate] = []
        for pot in pots { updates += try context.db.updates(of: pot.id, "ORDER BY id DESC") }
        let export = try Export(
            account: me, pots: pots, updates: updates, gifts: all(ListMyGifts()),
            wallet: all(ListWalletEntries()), bankAccount: context.db.savedAccount(of: .member(me.id)),
            payouts: all(ListMyPayouts()),
            comments: context.db.comments(where: "author_id = \(me.id) ORDER BY comments.id DESC"),
            bookmarks: all(ListBookmarks()),
            friends: all(ListFriends()), blocked: all(ListFriends(relation: .blocked)),
            notifications: all(ListNotifications()),
            delivery: context.deliverySettings(), signIns: all(ListSessions()),
            identities: context.db.identities(of: me.id), protection: GetProtection().run(in: context),
            organisations: ListOrganisations().run(in: context).items,
            cards: all(ListCards()), cardPayments: all(ListCardAuthorizations()),
            apps: ListAppInstances().run(in: context).items)
        return Download(contentType: "application/json", content: try JSON.data(encoding: export))
    }
}
