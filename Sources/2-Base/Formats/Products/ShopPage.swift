import CollettaAPI
import Foundation

extension ShopProduct {
    /// Reads a shop's page. Each field comes from JSON-LD, else from microdata, else from OpenGraph.
    package init(page: Data, address: String? = nil, contentType: String? = nil) throws {
        let charset = contentType?.lowercased().firstMatch(of: /charset="?([a-z0-9_\-]+)/).map { String($0.1) }
        let document = HTMLDocument(page, charset: charset)
        defer { withExtendedLifetime(document) {} }
        let elements = document.elements
        let declared = elements.first { $0.name == "base" }?["href"]
        let own = address.flatMap { URL(string: $0) }
        let base = own.map { own in declared.flatMap { URL(string: $0, relativeTo: own) } ?? own }

        let marked = [Self.linkedData(in: elements), Self.microdata(in: elements)].compactMap { $0 }
        let tags = Self.openGraph(in: elements)
        let sources = marked + [tags]
        title = sources.lazy.compactMap { HTMLDocument.plain($0.title, atMost: 120).nonEmpty }.first ?? ""
        description = sources.lazy.compactMap { HTMLDocument.plain($0.description, atMost: 1000).nonEmpty }.first ?? ""
        price = sources.lazy.compactMap(\.price).first
        currency =
            price == nil ? nil : sources.lazy.filter { [price] in $0.price == price }.compactMap(\.currency).first
        for source in sources where images.isEmpty { addImages(source.images, relativeTo: base) }
        link = address

        let pageTitle = elements.first { $0.name == "title" }?.text ?? ""
        if marked.isEmpty, price == nil, Self.soundsLikeBlock(title + " " + pageTitle) || Self.hasChallenge(elements) {
            throw Problem(
                .unreadableFile, "The shop would not show this page to our server. Fill in the wish by hand.",
                field: "link")
        }
        guard !title.isEmpty, !marked.isEmpty || price != nil || !images.isEmpty else {
            throw Problem(
                .unreadableFile, "No product was found on this page. Fill in the wish by hand.", field: "link")
        }
    }

    private static let productTypes: Set = [
        "product", "productgroup", "individualproduct", "productmodel", "book", "vehicle", "car",
    ]

    private static func isProduct(_ type: some StringProtocol) -> Bool {
        productTypes.contains(type.split { $0 == "/" || $0 == ":" }.last?.lowercased() ?? "")
    }

    private static func linkedData(in elements: [HTMLDocument.Element]) -> ShopProduct? {
        let scripts = elements.filter { $0.name == "script" && $0["type"]?.lowercased().contains("ld+json") == true }
        // Recommendations and lists hold products too, so only the places of a page's own subject are searched.
        func subjects(_ json: JSON) -> [JSON] {
            json.items.flatMap { item in
                [item] + ["@graph", "mainEntity", "object"].compactMap { item[$0] }.flatMap(subjects)
            }
        }
        let things = scripts.prefix(50).compactMap { JSON(salvaging: $0.text) }.flatMap(subjects)
        let products = things.filter { $0["@type"]?.items.compactMap(\.text).contains(where: isProduct) == true }
        guard let first = products.first(where: { $0["name"] != nil }) ?? products.first else { return nil }
        let byID = Dictionary(things.compactMap { thing in thing["@id"]?.text.map { ($0, thing) } }) { first, _ in first
        }
        func resolved(_ json: JSON) -> JSON { json["@id"]?.text.flatMap { byID[$0] } ?? json }

        var product = ShopProduct(title: first["name"]?.text ?? "", description: first["description"]?.text ?? "")
        let versions = [first] + (first["hasVariant"]?.items ?? []).prefix(20)
        let offers = versions.flatMap { $0["offers"]?.items.prefix(20) ?? [] }.prefix(20).map(resolved)
            .flatMap { [$0] + ($0["offers"]?.items.prefix(5) ?? []) }
        for offer in offers {
            let current = offer["priceSpecification"]?.items.prefix(10).filter { $0["priceType"] == nil } ?? []
            for holder in [offer] + current where product.price == nil {
                let currency = (holder["priceCurrency"] ?? offer["priceCurrency"] ?? offers[0]["priceCurrency"])?.text
                product.setPrice((holder["price"] ?? holder["lowPrice"])?.text, currency: currency)
            }
        }
        product.images = (versions + offers).flatMap { $0["image"]?.items.prefix(10) ?? [] }.compactMap { image in
            image.text ?? (image["url"] ?? image["contentUrl"] ?? resolved(image)["url"])?.text
        }
        return product
    }

    private static func microdata(in elements: [HTMLDocument.Element]) -> ShopProduct? {
        let scopes = elements.filter { $0["itemtype"]?.split(separator: " ").contains(where: isProduct) == true }
        guard let scope = scopes.first(where: { $0["itemprop"] == nil || $0["itemprop"] == "mainEntity" }) else {
            return nil
        }
        // A brand, a seller and a recommended item have scopes of their own, with names of their own.
        func properties(_ name: Substring, of scope: HTMLDocument.Element) -> [HTMLDocument.Element] {
            scope.descendants { $0["itemscope"] == nil }.filter {
                $0["itemprop"]?.split(separator: " ").contains(name) == true
            }
        }
        func values(_ name: Substring, of scope: HTMLDocument.Element) -> [String] {
            properties(name, of: scope).prefix(10).compactMap {
                ($0["content"] ?? $0["src"] ?? (name == "image" ? $0["href"] : nil) ?? $0.text).oneLine.nonEmpty
            }
        }
        var product = ShopProduct(
            title: values("name", of: scope).first ?? "", description: values("description", of: scope).first ?? "")
        for offer in properties("offers", of: scope).prefix(10) + [scope] where product.price == nil {
            product.setPrice(
                (values("price", of: offer) + values("lowPrice", of: offer)).first,
                currency: values("priceCurrency", of: offer).first)
        }
        product.images = values("image", of: scope)
        return product
    }

    private static func openGraph(in elements: [HTMLDocument.Element]) -> ShopProduct {
        var tags: [String: [String]] = [:]
        for meta in elements where meta.name == "meta" {
            guard let name = meta["property"] ?? meta["name"], let content = meta["content"]?.oneLine.nonEmpty else {
                continue
            }
            tags[name.lowercased(), default: []].append(content)
        }
        var product = ShopProduct(
            title: tags["og:title"]?.first ?? "", description: tags["og:description"]?.first ?? "")
        // A page that is titled with the shop's name alone is not about a product.
        if product.title == tags["og:site_name"]?.first { product.title = "" }
        let prefixes = ["product:sale_price", "product:price", "og:price"]
        let currency = prefixes.lazy.compactMap { tags[$0 + ":currency"]?.first }.first
        for prefix in prefixes where product.price == nil {
            product.setPrice(tags[prefix + ":amount"]?.first, currency: currency)
        }
        product.images = tags["og:image"] ?? tags["og:image:secure_url"] ?? tags["twitter:image"] ?? []
        return product
    }

    private static func soundsLikeBlock(_ title: String) -> Bool {
        let words = " " + SearchText.words(title.cut(toScalars: 500)).joined(separator: " ") + " "
        return [
            "captcha", "robot check", "a robot", "human", "access denied", "just a moment", "attention required",
            "security check", "blocked",
            "forbidden", "verify", "verification", "unusual traffic", "pardon our interruption", "not found", "sign in",
            "log in", "bot",
            "zugriff verweigert", "pristup odepren",
        ].contains { words.contains(" \($0) ") }
    }

    /// Real pages have captchas in their forms too, but they are never this short.
    private static func hasChallenge(_ elements: [HTMLDocument.Element]) -> Bool {
        elements.count < 150
            && elements.contains { element in
                let marks = ["id", "class", "src", "action"].compactMap { element[$0] }.joined().lowercased()
                return ["captcha", "challenge", "turnstile"].contains(where: marks.contains)
            }
    }
}

extension JSON {
    /// For JSON as shops write it: inside CDATA or a comment, escaped as HTML, or with junk after it.
    fileprivate init?(salvaging script: String) {
        for text in [script, script.replacingOccurrences(of: "&quot;", with: "\"")] {
            let bytes = text.replacingOccurrences(of: "<![CDATA[", with: "").utf8.drop {
                $0 != UInt8(ascii: "{") && $0 != UInt8(ascii: "[")
            }
            var parser = JSONParser(bytes: Array(bytes), isLenient: true)
            guard let json = try? parser.document() else { continue }
            self = json
            return
        }
        return nil
    }
}
