import CollettaAPI
import Formats
import Storage

extension ExportMyData: Query {
    private struct Export: Encodable {
        var account: Member
        var pots: [Pot]
        var gifts: [Gift]
        var wallet: [WalletEntry]
        var comments: [PotComment]
        var bookmarks: [Pot]
        var friends: [Person]
        var blocked: [Person]
        var notifications: [Notice]
        var delivery: DeliverySettings
        var signIns: [Session]
        var identities: [Identity]
    }

    /// It is made of the member's own lists, so it can hold nothing that those would not show.
    func run(in context: ReadContext) throws -> Download {
        func all<List: PagedOperation & Query, Item>(_ first: List) throws -> [Item] where List.Output == Page<Item> {
            var (list, items) = (first, [Item]())
            list.limit = 100
            repeat {
                let page = try list.run(in: context)
                items += page.items
                list.cursor = page.next
            } while list.cursor != nil
            return items
        }
        let me = try context.member(context.member().id)
        let export = try Export(
            account: me, pots: all(ListPots(owner: me.username)), gifts: all(ListMyGifts()),
            wallet: all(ListWalletEntries()),
            comments: context.db.comments(where: "author_id = \(me.id) ORDER BY comments.id DESC"),
            bookmarks: all(ListBookmarks()),
            friends: all(ListFriends()), blocked: all(ListFriends(relation: .blocked)),
            notifications: all(ListNotifications()),
            delivery: context.deliverySettings(), signIns: all(ListSessions()),
            identities: context.db.identities(of: me.id))
        return Download(contentType: "application/json", content: try JSON.data(encoding: export))
    }
}
