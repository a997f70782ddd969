/// Something to wish for, from a shop's feed, a shop's page or a public wish.
public struct Product: Codable, Sendable {
    /// The id by which it can be read again. Absent for one that was read from a page.
    /// - Example: "03a5k2vq80w7m9x4c1hjdzr6te"
    public var id: ID<Product>?
    /// Its name, to use as a wish's title.
    /// - Example: "A red kite"
    public var title: String
    /// What its source says about it. It may be empty.
    /// - Example: "A kite with two lines, for light wind."
    public var description: String
    /// What it costs. Absent when that is unknown or in another currency.
    /// - Example: {"minor": 2500, "currency": "EUR"}
    public var price: Money?
    /// The address of its page at its shop, if that is known.
    /// - Example: "https://shop.example.org/kite"
    public var shopLink: String?
    /// The addresses of its pictures, to pass to `POST /v1/picture-imports`. For a wish they are this server's own.
    /// - Example: ["https://shop.example.org/kite.jpg"]
    public var pictureLinks: [String]
    /// Something that the member should check, in their language.
    public var note: String?

    public init(
        id: ID<Product>? = nil, title: String, description: String, price: Money? = nil, shopLink: String? = nil,
        pictureLinks: [String], note: String? = nil
    ) {
        self.id = id
        self.title = title
        self.description = description
        self.price = price
        self.shopLink = shopLink
        self.pictureLinks = pictureLinks
        self.note = note
    }
}

public struct SuggestProducts: APIOperation {
    public typealias Output = Page<Product>
    package static let operationName = "SuggestProducts"
    public static let route = Route(
        .get, "/v1/products", .member, "Suggest up to eight products for the start of a title")

    /// What the member has typed of a title so far.
    /// - Example: "red ki"
    public var q: String

    public init(q: String) {
        self.q = q
    }
}

public struct GetProduct: APIOperation {
    public typealias Output = Product
    package static let operationName = "GetProduct"
    public static let route = Route(.get, "/v1/products/{id}", .member, "Read a suggested product")

    /// The id of the product.
    public var id: ID<Product>

    public init(id: ID<Product>) {
        self.id = id
    }
}

public struct ReadShopPage: APIOperation {
    public typealias Output = Product
    package static let operationName = "ReadShopPage"
    public static let route = Route(
        .get, "/v1/shop-page", .member, "Read the product on a shop's page", problems: [.unreachable, .unreadableFile],
        traits: .guarded)

    /// The page's address, or shared text that holds one. It must be on a public host.
    /// - Example: "https://shop.example.org/kite"
    public var link: String

    public init(link: String) {
        self.link = link
    }
}

public struct ImportPicture: APIOperation {
    public typealias Output = Picture
    package static let operationName = "ImportPicture"
    public static let route = Route(
        .post, "/v1/picture-imports", .member, "Fetch a picture from the web, as if it were uploaded",
        problems: [.unreachable, .unreadableFile], traits: .guarded)

    /// The address of a picture of at most 10 MB, on a public host or on this server.
    /// - Example: "https://shop.example.org/kite.jpg"
    public var link: String

    public init(link: String) {
        self.link = link
    }
}

/// A shop's list of products, fetched again each day.
public struct ShopFeed: Codable, Sendable {
    /// The id of the shop feed.
    public var id: ID<ShopFeed>
    /// The address that it is fetched from.
    /// - Example: "https://shop.example.org/feed.xml"
    public var link: String
    /// Whether it is being fetched and read just now.
    public var isRefreshing: Bool
    /// How much of the present refresh is done, from 0 to 100.
    /// - Example: 100
    public var percentDone: Int
    /// How many products its last whole refresh read.
    /// - Example: 1250
    public var products: Int
    /// When it was last read to its end. Absent until then.
    /// - Example: "2027-01-31T18:00:00Z"
    public var refreshedAt: Timestamp?
    /// Why the last refresh failed. The products from before it stay.
    public var error: String?

    public init(
        id: ID<ShopFeed>, link: String, isRefreshing: Bool, percentDone: Int, products: Int,
        refreshedAt: Timestamp? = nil, error: String? = nil
    ) {
        self.id = id
        self.link = link
        self.isRefreshing = isRefreshing
        self.percentDone = percentDone
        self.products = products
        self.refreshedAt = refreshedAt
        self.error = error
    }
}

public struct AddShopFeed: APIOperation {
    public typealias Output = ShopFeed
    package static let operationName = "AddShopFeed"
    public static let route = Route(.post, "/v1/office/feeds", .operator, "Add a Google Merchant, Heureka or CSV feed")

    /// The feed's address, on a public host. It is fetched in the background.
    /// - Example: "https://shop.example.org/feed.xml"
    public var link: String

    public init(link: String) {
        self.link = link
    }
}

public struct ListShopFeeds: PagedOperation {
    public typealias Output = Page<ShopFeed>
    package static let operationName = "ListShopFeeds"
    public static let route = Route(.get, "/v1/office/feeds", .staff, "List the shop feeds")

    public var limit: Int?
    public var cursor: String?

    public init(limit: Int? = nil, cursor: String? = nil) {
        self.limit = limit
        self.cursor = cursor
    }
}

public struct RefreshShopFeed: APIOperation {
    public typealias Output = ShopFeed
    package static let operationName = "RefreshShopFeed"
    public static let route = Route(.post, "/v1/office/feeds/{id}/refresh", .operator, "Fetch a feed again now")

    /// The id of the shop feed.
    public var id: ID<ShopFeed>

    public init(id: ID<ShopFeed>) {
        self.id = id
    }
}

public struct RemoveShopFeed: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveShopFeed"
    public static let route = Route(.delete, "/v1/office/feeds/{id}", .operator, "Remove a feed and its products")

    /// The id of the shop feed.
    public var id: ID<ShopFeed>

    public init(id: ID<ShopFeed>) {
        self.id = id
    }
}
