import CollettaAPI
import Foundation

/// A product that a page marks up, which may be its own or one that it recommends.
struct MarkedProduct {
    var product: ShopProduct
    /// The pages that it says it has.
    var addresses: [String]
    /// Whether it is marked as an item of a list, or as related to another.
    var isAside: Bool
    var holdsHeadline = false

    private static let types: Set = [
        "product", "productgroup", "individualproduct", "productmodel", "someproducts", "book", "vehicle", "car",
    ]
    private static let ownPlaces = ["@graph", "mainEntity", "object", "about", "itemOffered"]
    private static let asidePlaces = [
        "itemListElement", "item", "isRelatedTo", "isSimilarTo", "isAccessoryOrSparePartFor", "isConsumableFor",
    ]

    private static func isProduct(_ type: some StringProtocol) -> Bool {
        types.contains(type.split { $0 == "/" || $0 == ":" }.last?.lowercased() ?? "")
    }
}

extension MarkedProduct {
    static func inLinkedData(of elements: [HTMLDocument.Element]) -> [MarkedProduct] {
        let scripts = elements.filter { $0.name == "script" && $0["type"]?.lowercased().contains("ld+json") == true }
        let things = scripts.prefix(200).compactMap { JSON(salvaging: $0.text) }.flatMap { self.things(in: $0) }
        let named = things.compactMap { found in found.thing["@id"]?.text.map { ($0, found.thing) } }
        let byID = Dictionary(named) { first, _ in first }
        let products = things.filter { $0.thing["@type"]?.items.compactMap(\.text).contains(where: isProduct) == true }
        return products.map { MarkedProduct(linked: $0.thing, isAside: $0.isAside, byID: byID) }
    }

    private static func things(in json: JSON, isAside: Bool = false) -> [(thing: JSON, isAside: Bool)] {
        json.items.flatMap { item in
            let own = ownPlaces.compactMap { item[$0] }.flatMap { things(in: $0, isAside: isAside) }
            let aside = asidePlaces.compactMap { item[$0] }.flatMap { things(in: $0, isAside: true) }
            return [(item, isAside)] + own + aside
        }
    }

    private init(linked thing: JSON, isAside: Bool, byID: [String: JSON]) {
        func resolved(_ json: JSON) -> JSON { json["@id"]?.text.flatMap { byID[$0] } ?? json }

        var product = ShopProduct(title: thing["name"]?.text ?? "", description: thing["description"]?.text ?? "")
        let versions = [thing] + (thing["hasVariant"]?.items ?? []).prefix(20)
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
        let addresses = (versions + offers).map { $0["url"] } + [thing["@id"], thing["mainEntityOfPage"]]
        self.init(product: product, addresses: addresses.compactMap { $0?.text }, isAside: isAside)
    }
}

extension MarkedProduct {
    static func inMicrodata(of elements: [HTMLDocument.Element], about subject: PageSubject) -> [MarkedProduct] {
        let scopes = elements.filter { $0["itemtype"]?.split(separator: " ").contains(where: isProduct) == true }
        return scopes.map { MarkedProduct(scope: $0, about: subject) }
    }

    private init(scope element: HTMLDocument.Element, about subject: PageSubject) {
        var scope = Scope(element)
        scope.keepToOwnName(about: subject)
        let title = scope.values("name").first
        var product = ShopProduct(title: title ?? "", description: scope.values("description").first ?? "")

        let offers = scope.properties("offers").map(Scope.init).flatMap {
            [$0] + $0.properties("offers").map(Scope.init)
        }
        let prices = offers.flatMap { [$0] + $0.properties("priceSpecification").map(Scope.init) }
        for offer in prices + [scope] where product.price == nil {
            product.setPrice(
                (offer.values("price") + offer.values("lowPrice")).first, currency: offer.values("priceCurrency").first)
        }
        product.images = scope.values("image")

        let places = [element, element.parent].compactMap { $0?["itemprop"] }.flatMap { $0.split(separator: " ") }
        self.init(
            product: product,
            addresses: ([scope] + offers).flatMap { $0.values("url") } + [element["itemid"]].compactMap { $0 },
            isAside: places.contains { Self.asidePlaces.contains(String($0)) },
            holdsHeadline: scope.elements.contains { $0.name == "h1" })
    }
}

/// The elements of one item of microdata. A brand, a seller and a recommended product have scopes of their own.
private struct Scope {
    let elements: [HTMLDocument.Element]
    private var byName: [Substring: [HTMLDocument.Element]] = [:]

    init(_ element: HTMLDocument.Element) {
        elements = element.descendants { $0["itemscope"] == nil && $0["itemtype"] == nil }
        for element in elements {
            for name in element["itemprop"]?.split(separator: " ") ?? [] { byName[name, default: []].append(element) }
        }
    }

    /// Shops also leave other products in a scope, with no scope of their own. What stands around their names counts only
    /// where nothing else has that property.
    mutating func keepToOwnName(about subject: PageSubject) {
        let names = Array(byName["name"]?.prefix(500) ?? [])
        guard names.count > 1 else { return }
        let fits = names.map { subject.likeness($0["content"] ?? $0.text) + ($0.name == "h1" ? 0.5 : 0) }
        guard let own = zip(names, fits).max(by: { $0.1 < $1.1 })?.0 else { return }

        let ownBranch = Set(sequence(first: own, next: \.parent))
        func branch(of element: HTMLDocument.Element) -> HTMLDocument.Element? {
            Array(sequence(first: element, next: \.parent).prefix { !ownBranch.contains($0) }).last
        }
        let othersBranches = Set(names.compactMap(branch))
        byName = byName.mapValues { elements in
            let kept = elements.filter { branch(of: $0).map(othersBranches.contains) != true }
            return kept.isEmpty ? elements : kept
        }
    }

    func properties(_ name: Substring) -> [HTMLDocument.Element] { Array(byName[name]?.prefix(10) ?? []) }

    func values(_ name: Substring) -> [String] {
        properties(name).compactMap { element in
            let address = name == "image" || name == "url" ? element["href"] : nil
            return (element["content"] ?? element["src"] ?? address ?? element.text).cut(toScalars: 4000).oneLine
                .nonEmpty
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
