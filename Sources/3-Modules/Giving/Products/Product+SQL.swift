import Addresses
import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Storage

extension Products {
    /// `rest` follows `FROM`.
    func list(from rest: SQL) throws -> [Product] {
        try db.all("SELECT products.id, title, description, price, link, pictures FROM \(rest)") { row in
            try Product(
                id: row["id"], title: row["title"], description: row["description"],
                price: (row["price"] as Int?).map(money),
                shopLink: row["link"],
                pictureLinks: (row["pictures"] as String).split(separator: " ").map {
                    Link(local: String($0)).map(link) ?? String($0)
                })
        }
    }
}

extension Products where DB == Writing {
    /// Lists a wish among the products for exactly as long as a guest could find it.
    func offer(_ id: ID<Pot>) throws {
        try db.deleteProducts(where: "id = \(id)")
        guard let wish = try pots.list(.listed, as: .guest, where: "pots.id = \(id)").pots.first, wish.kind == .wish
        else {
            return
        }
        let product = Product(
            title: wish.title, description: wish.description.cut(toScalars: 500), price: wish.goal,
            shopLink: wish.shopLink,
            pictureLinks: wish.pictures.map { Link.picture($0, .large).description })
        try db.insert(product, as: ID(id.description), feed: nil, round: 0)
    }

    /// A product is known by its link, so one that a refresh finds again keeps its id and its place in the index.
    func keep(_ found: ShopProduct, of feed: ID<ShopFeed>, round: Int) throws {
        let product = Product(
            title: found.title, description: found.description,
            price: found.price(in: installation.currency, unlessNamed: true),
            shopLink: found.link, pictureLinks: found.images)
        let same: SQL = "feed_id = \(feed) AND link_hash = \(digest(found.link ?? ""))"
        let updated = try db.countChanges(
            """
            UPDATE products SET round = \(round), price = \(product.price?.minor), description = \(product.description),
                pictures = \(product.pictureLinks.joined(separator: " "))
            WHERE \(same) AND title = \(product.title)
            """)
        guard updated == 0 else { return }
        try db.deleteProducts(where: same)
        try db.insert(product, as: newID(), feed: feed, round: round)
    }
}

extension Writing {
    fileprivate func insert(_ product: Product, as id: ID<Product>, feed: ID<ShopFeed>?, round: Int) throws {
        let searchText = SearchIndex.text(product.title)
        try execute(
            """
            INSERT INTO products (id, feed_id, link_hash, round, search_text, title, price, link, pictures, description)
            VALUES (\(id), \(feed), \(feed.map { _ in digest(product.shopLink ?? "") }), \(round), \(searchText),
                \(product.title), \(product.price?.minor), \(product.shopLink),
                    \(product.pictureLinks.joined(separator: " ")), \(product.description))
            """)
        try reindex(id, in: .products, from: "", to: searchText)
    }

    /// Returns how many went.
    @discardableResult
    func deleteProducts(where condition: SQL) throws -> Int {
        let found: [(id: ID<Product>, searchText: String)] = try all(
            "SELECT id, search_text FROM products WHERE \(condition)"
        ) { row in
            try (row["id"], row["search_text"])
        }
        for product in found {
            try reindex(product.id, in: .products, from: product.searchText, to: "")
            try execute("DELETE FROM products WHERE id = \(product.id)")
        }
        return found.count
    }
}
