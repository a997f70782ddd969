import CollettaAPI
import Formats
import Foundation

enum Shops {
    /// The first piece tells the format and the delimiter, so only what follows it is cut in different places.
    static func feed(_ data: Data) throws {
        let start = data.prefix(200)
        let rest = data.dropFirst(start.count)
        let cut = rest.count / 2
        let whole = try products(in: [start, rest])
        for product in whole ?? [] {
            check(product.link.flatMap { WebAddress($0) } != nil, "a feed's product has a link")
            verify(product)
        }
        guard let whole, let pieced = try products(in: [start, rest.prefix(cut), rest.dropFirst(cut)]) else { return }
        check(whole == pieced, "a feed reads the same wherever it is cut")
    }

    static func page(_ data: Data) throws {
        let charset = data.choice(of: [nil, "windows-1250", "shift_jis", "utf-16", "unknown"])
        let address = data.choice(of: ["https://shop.example/tools/saw?colour=red", nil])
        let product = try unlessRefused {
            try ShopProduct(page: data, address: address, contentType: charset.map { "text/html; charset=" + $0 })
        }
        if let product { verify(product) }
    }

    private static func products(in pieces: [Data]) throws -> [ShopProduct]? {
        let reader = FeedReader()
        return try unlessRefused { try (pieces.filter { !$0.isEmpty } + [Data()]).flatMap(reader.read) }
    }

    private static func verify(_ product: ShopProduct) {
        check((1...120).contains(product.title.unicodeScalars.count), "a title fits a wish")
        for text in [product.title, product.description] + product.images {
            check(text.utf8.allSatisfy { $0 >= 0x20 }, "no text holds a control character")
        }
        check(product.images.count <= 5, "there are at most five pictures")
        if let price = product.price {
            let parts = price.utf8.split(separator: UInt8(ascii: "."))
            check(parts.count == 2 && parts.joined().allSatisfy(\.isDigit), "\(price) is digits with a dot")
        }
        check(product.price(in: .euro, unlessNamed: true)?.minor != 0, "a price is not zero")
    }
}
