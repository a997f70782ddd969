import CollettaAPI
import Foundation

extension ShopProduct {
    /// Reads a shop's page. Each field of its own product comes from JSON-LD, else from microdata, else from OpenGraph.
    package init(
        page: Data, address: String? = nil, contentType: String? = nil, until deadline: ContinuousClock.Instant? = nil
    ) throws {
        let charset = contentType?.lowercased().firstMatch(of: /charset=\x22?([a-z0-9_\-]+)/).map { String($0.1) }
        let document = HTMLDocument(page, charset: charset, until: deadline)
        defer { withExtendedLifetime(document) {} }
        let elements = document.elements
        let declared = elements.first { $0.name == "base" }?["href"]
        let own = address.flatMap { URL(string: $0) }
        let base = own.map { own in declared.flatMap { URL(string: $0, relativeTo: own) } ?? own }

        let tags = Self.openGraph(in: elements)
        let subject = PageSubject(elements, openGraph: tags, address: address)
        let marked = subject.ownProducts(
            among: [MarkedProduct.inLinkedData(of: elements), MarkedProduct.inMicrodata(of: elements, about: subject)])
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
        product.link = tags["og:url"]?.first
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
