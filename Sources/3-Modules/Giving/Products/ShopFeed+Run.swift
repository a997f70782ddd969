import CollettaAPI
import Formats
import Kernel
import Storage

extension AddShopFeed: Command {
    package var clearance: Clearance { .none(because: "It only changes which products are suggested.") }

    package func run(in context: WriteContext) throws -> ShopFeed {
        let id: ID<ShopFeed> = context.newID()
        let address: String = try Input.webAddress(link).text
        try context.db.execute(
            "INSERT INTO shop_feeds (id, link, round, is_refreshing, percent_done, products) VALUES (\(id), \(address), 0, 0, 0, 0)"
        )
        return try RefreshShopFeed(id: id).run(in: context)
    }
}

extension ListShopFeeds: Query {
    package func run(in context: ReadContext) throws -> Page<ShopFeed> {
        let window = try window()
        return window.page(try context.db.shopFeeds(where: "1 = 1 \(window.newestFirst(by: "id"))"), key: \.id)
    }
}

extension RefreshShopFeed: Command {
    package var clearance: Clearance { .none(because: "It only changes which products are suggested.") }

    package func run(in context: WriteContext) throws -> ShopFeed {
        // A new round voids the job of the last one, whether that is running or waiting for tomorrow.
        try context.db.execute(
            "UPDATE shop_feeds SET round = round + 1, is_refreshing = 1, percent_done = 0 WHERE id = \(id)")
        try context.enqueue(ImportFeed(feed: id, round: context.db.round(of: id).orNotFound()))
        return try context.db.shopFeeds(where: "id = \(id)").first.orNotFound()
    }
}

extension RemoveShopFeed: Command {
    package var clearance: Clearance { .none(because: "It only changes which products are suggested.") }

    package func run(in context: WriteContext) throws -> Done {
        guard try context.db.countChanges("DELETE FROM shop_feeds WHERE id = \(id)") == 1 else {
            throw Problem.notFound
        }
        try DeleteOldProducts(feed: id, round: .max).run(in: context)
        return Done()
    }
}

extension Reading {
    func round(of feed: ID<ShopFeed>) throws -> Int? {
        try value("SELECT round FROM shop_feeds WHERE id = \(feed)")
    }

    fileprivate func shopFeeds(where condition: SQL) throws -> [ShopFeed] {
        try all(
            "SELECT id, link, is_refreshing, percent_done, products, refreshed_at, error FROM shop_feeds WHERE \(condition)"
        ) { row in
            try ShopFeed(
                id: row["id"], link: row["link"], isRefreshing: row["is_refreshing"], percentDone: row["percent_done"],
                products: row["products"],
                refreshedAt: row["refreshed_at"],
                error: row["error"])
        }
    }
}
