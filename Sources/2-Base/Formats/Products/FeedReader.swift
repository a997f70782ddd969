import CollettaAPI
import Foundation

/// Reads a Google Merchant feed (RSS or Atom), a Heureka feed or a CSV table, a piece at a time.
///
/// It is handed from thread to thread, but used by one at a time.
package final class FeedReader: @unchecked Sendable {
    private var xml: XMLReader?
    private var table: CSVReader?
    private var header: [String]?
    private var products: [ShopProduct] = []
    /// For a table that is not in UTF-8.
    private var decoder: TextDecoder?
    private var hasBegun = false

    /// What each field is called in the three formats, best first, in lower case without spaces or underscores.
    private static let titles = ["title", "productname", "product", "name", "nazev"]
    private static let links = ["link", "url", "producturl"]
    private static let prices = ["saleprice", "price", "pricevat", "cena"]
    private static let images = [
        "imagelink", "imgurl", "image", "imageurl", "additionalimagelink", "imgurlalternative",
    ]

    package init() {}

    /// Returns the products that this piece completes. An empty piece ends the file.
    package func read(_ piece: Data) throws -> [ShopProduct] {
        let data = hasBegun ? decoder?.utf8(completedBy: piece) ?? piece : begin(with: piece)
        if let xml {
            try xml.feed(data, isLast: piece.isEmpty)
        } else {
            for row in try table?.rows(completedBy: data, isLast: piece.isEmpty) ?? [] { add(row: row) }
            guard header != nil || !piece.isEmpty else {
                throw Problem(
                    .unreadableFile, "This is neither an XML feed nor a table with the columns title and link.")
            }
        }
        defer { products = [] }
        return products
    }

    private func begin(with piece: Data) -> Data {
        hasBegun = true
        // The piece may end inside a character, which would hide that it is UTF-8.
        let wholeLines = piece.prefix(upTo: piece.lastIndex { $0 < 0x80 }.map { $0 + 1 } ?? piece.endIndex)
        let (sample, encoding) = TextFile.decode(wholeLines)
        guard sample.first(where: { $0 > 0x20 }) == UInt8(ascii: "<") else {
            table = CSVReader(sample: sample)
            decoder = encoding == "UTF-8" ? nil : TextDecoder(encoding: encoding)
            return decoder?.utf8(completedBy: piece) ?? piece.trimmingPrefix(TextFile.byteOrderMark)
        }
        xml = XMLReader { [unowned self] node, _ in
            guard ["item", "entry", "shopitem"].contains(node.name.lowercased()) else { return true }
            add(node.children.map { (Self.key($0.name), $0.text ?? $0.attributes["href"] ?? "") })
            return false
        }
        return piece.trimmingPrefix(TextFile.byteOrderMark).drop { $0 <= 0x20 }
    }

    /// Rows before the header, such as a title, are skipped.
    private func add(row: [String]) {
        if let header { return add(Array(zip(header, row.map(\.oneLine)))) }
        let keys = row.map(Self.key)
        if keys.contains(where: Self.titles.contains), keys.contains(where: Self.links.contains) { header = keys }
    }

    private func add(_ fields: [(key: String, value: String)]) {
        func values(_ keys: [String]) -> [String] {
            keys.flatMap { key in fields.filter { $0.key == key && !$0.value.isEmpty }.map(\.value) }
        }
        guard let title = values(Self.titles).first, let link = values(Self.links).first.flatMap({ WebAddress($0) })
        else { return }
        var product = ShopProduct(
            title: HTMLDocument.plain(title, atMost: 120),
            description: HTMLDocument.plain(values(["description", "summary", "popis"]).first ?? "", atMost: 500),
            link: link.text)
        for price in values(Self.prices) where product.price == nil {
            product.setPrice(price, currency: values(["currency"]).first)
        }
        product.addImages(values(Self.images).filter { WebAddress($0) != nil }, relativeTo: nil)
        if !product.title.isEmpty { products.append(product) }
    }

    private static func key(_ name: String) -> String {
        name.utf8.allSatisfy { $0 < 0x80 } ? name.squeezed.lowercased() : SearchText.words(name).joined()
    }
}
