/// Something to wish for, from a shop's feed, a shop's page or a public wish.
public struct Product: Codable, Sendable {
    /// Absent for one that was read from a page.
    public var id: ID<Product>?
    public var title: String
    public var description: String
    /// Absent when it is unknown or in another currency.
    public var price: Money?
    public var shopLink: String?
    /// Addresses to pass to `ImportPicture`. For a public wish they are this server's own.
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

    public var q: String

    public init(q: String) {
        self.q = q
    }
}

public struct GetProduct: APIOperation {
    public typealias Output = Product
    package static let operationName = "GetProduct"
    public static let route = Route(.get, "/v1/products/{id}", .member, "Read a suggested product")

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

    /// An address, or shared text that holds one.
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

    public var link: String

    public init(link: String) {
        self.link = link
    }
}

/// A shop's list of products, fetched again each day.
public struct ShopFeed: Codable, Sendable {
    public var id: ID<ShopFeed>
    public var link: String
    public var isRefreshing: Bool
    /// How much of the present refresh is done, from 0 to 100.
    public var percentDone: Int
    public var products: Int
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

    public var id: ID<ShopFeed>

    public init(id: ID<ShopFeed>) {
        self.id = id
    }
}

public struct RemoveShopFeed: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemoveShopFeed"
    public static let route = Route(.delete, "/v1/office/feeds/{id}", .operator, "Remove a feed and its products")

    public var id: ID<ShopFeed>

    public init(id: ID<ShopFeed>) {
        self.id = id
    }
}
