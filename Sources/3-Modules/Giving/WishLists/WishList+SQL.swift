import CollettaAPI
import Identity
import Kernel
import Storage

struct WishListRecord: Sendable {
    var id: ID<WishList>
    var owner: ID<Member>
    var partner: ID<Member>?
    var title: String
    var day: Day?

    /// Those whose list it is.
    var hosts: [ID<Member>] { [owner, partner].compactMap { $0 } }

    var label: WishListLabel { WishListLabel(id: id, title: title, day: day) }

    func isHosted(by member: ID<Member>?) -> Bool { hosts.contains { $0 == member } }
}

extension WishListRecord: Record {
    static let table = Table<Self>(
        "wish_lists",
        blank: WishListRecord(id: .blank, owner: .blank, title: ""),
        [
            .key("id", \.id),
            .changing("owner_id", \.owner),
            .changing("partner_id", \.partner),
            .changing("title", \.title),
            .changing("day", \.day),
        ])
}

extension Reading {
    func wishList(_ id: ID<WishList>) throws -> WishListRecord? {
        try record(where: "id = \(id)")
    }

    func wishLists(of host: ID<Member>, _ rest: SQL = "") throws -> [WishListRecord] {
        try records(where: "(owner_id = \(host) OR partner_id = \(host)) \(rest)")
    }

    func wishes(on list: ID<WishList>, where condition: SQL = "1 = 1") throws -> [PotRecord] {
        try records(where: "id IN (SELECT pot_id FROM wish_list_items WHERE list_id = \(list)) AND \(condition)")
    }
}

extension Writing {
    func add(_ wish: ID<Pot>, to list: ID<WishList>, position: ID<WishList>) throws {
        try execute(
            """
            INSERT INTO wish_list_items (list_id, pot_id, position) VALUES (\(list), \(wish), \(position))
            ON CONFLICT DO NOTHING
            """)
    }

    func remove(_ wish: ID<Pot>, from list: ID<WishList>) throws {
        try execute("DELETE FROM wish_list_items WHERE list_id = \(list) AND pot_id = \(wish)")
    }

    func removeFromWishLists(_ wish: ID<Pot>) throws {
        try execute("DELETE FROM wish_list_items WHERE pot_id = \(wish)")
    }

    func delete(_ list: ID<WishList>) throws {
        try execute("DELETE FROM wish_list_items WHERE list_id = \(list)")
        try execute("DELETE FROM wish_lists WHERE id = \(list)")
    }
}
