import CollettaAPI
import Foundation

/// What a shop's page says that it is about, by which its own product is told from those that it recommends.
struct PageSubject {
    /// The words of its OpenGraph title and its headline, whole and without the shop's name.
    private let names: [Set<String>]
    /// Whether a second voice backs the OpenGraph title, which some shops fill with their motto.
    private let isNameCertain: Bool
    private let paths: Set<String>
    private let picture: String?
    private let hasPrice: Bool

    init(_ elements: [HTMLDocument.Element], openGraph: ShopProduct, address: String?) {
        let headlines = elements.lazy.filter { $0.name == "h1" }.prefix(3).map { Self.words($0.text) }
        let title = HTMLDocument.plain(openGraph.title, atMost: 300)
        let leadingPart = title.split(separator: /\s[|–—·\-]\s/).first.map(String.init) ?? ""
        let titles = [title, leadingPart].map(Self.words).filter { !$0.isEmpty }
        names = titles + headlines.filter { !$0.isEmpty }

        let canonical = elements.first { $0.name == "link" && $0["rel"]?.lowercased() == "canonical" }?["href"]
        paths = Set([canonical, openGraph.link, address].compactMap { $0.flatMap(Self.path) })
        hasPrice = openGraph.price != nil
        picture = openGraph.images.first.flatMap(Self.path)
        let isHeadlined = headlines.contains { headline in titles.contains { Self.overlap(headline, $0) >= 0.5 } }
        let isProductPage = elements.contains {
            $0.name == "meta" && $0["property"] == "og:type" && $0["content"]?.contains("product") == true
        }
        isNameCertain = !titles.isEmpty && (isHeadlined || isProductPage || openGraph.price != nil)
    }

    /// Of each kind of markup the one that fits the page best, if it can be the page's own.
    func ownProducts(among kinds: [[MarkedProduct]]) -> [ShopProduct] {
        let isAlone = kinds.joined().count == 1
        let isOwnKnown = hasPrice || kinds.joined().contains { isOwnAddress(of: $0) == true || $0.holdsHeadline }
        let best = kinds.compactMap { marked in
            marked.filter { !isOthers($0, isAlone: isAlone, isOwnKnown: isOwnKnown) }.map {
                (marked: $0, fit: fit(of: $0))
            }
            .max { $0.fit < $1.fit }
        }
        guard let leader = best.max(by: { $0.fit < $1.fit }) else { return [] }
        // Where the kinds disagree, one of them marks only a recommendation.
        let leading = Self.words(leader.marked.product.title)
        return best.filter { other in
            let words = Self.words(other.marked.product.title)
            return leader.fit - other.fit < 1 || words.isEmpty || leading.isEmpty
                || isNamed(by: other.marked.product.title)
                || isOwnAddress(of: other.marked) == true || Self.overlap(words, leading) >= 0.85
        }.map(\.marked.product)
    }

    /// From 0 to 1.
    func likeness(_ title: String) -> Double {
        let words = Self.words(title)
        return names.map { Self.overlap(words, $0) }.max() ?? 0
    }

    private func isNamed(by title: String) -> Bool { likeness(title) >= 0.85 }

    private func fit(of marked: MarkedProduct) -> Double {
        let signs: [(holds: Bool, weight: Double)] = [
            (isOwnAddress(of: marked) == true, 3), (isOwnAddress(of: marked) == false, -2), (marked.holdsHeadline, 2),
            (hasOwnPicture(marked), 1), (marked.isAside, -2), (marked.product.price != nil, 0.2),
            (!marked.product.title.isEmpty, 0.1),
        ]
        return signs.filter(\.holds).reduce(5 * likeness(marked.product.title)) { $0 + $1.weight }
    }

    private func isOthers(_ marked: MarkedProduct, isAlone: Bool, isOwnKnown: Bool) -> Bool {
        if isOwnAddress(of: marked) == true || marked.holdsHeadline || hasOwnPicture(marked) { return false }
        let title = marked.product.title
        let words = Self.words(title)
        let isMentioned = names.contains { 2 * words.intersection($0).count > words.count }
        guard isOwnAddress(of: marked) == false else {
            if words.isEmpty || likeness(title) == 1 { return marked.isAside && isOwnKnown }
            if isOwnKnown { return !isAlone || marked.isAside || !names.contains(where: words.isSubset) }
            return !isNamed(by: title) && (marked.isAside || (isNameCertain && !isMentioned))
        }
        // A variant has an address of its own too, so this one may stand in where the page offers nothing better.
        if isOwnKnown || marked.isAside { return true }
        return likeness(title) < 1 && (!isAlone || (isNameCertain && !isMentioned))
    }

    /// Nil where the page or the product names none.
    private func isOwnAddress(of marked: MarkedProduct) -> Bool? {
        let own = marked.addresses.compactMap(Self.path)
        return paths.isEmpty || own.isEmpty ? nil : !paths.isDisjoint(with: own)
    }

    private func hasOwnPicture(_ marked: MarkedProduct) -> Bool {
        picture != nil && marked.product.images.first.flatMap(Self.path) == picture
    }

    /// The last step of an address, which stays the same across hosts, languages and variants.
    /// A script such as `product.php` names its product in the query.
    private static func path(_ address: String) -> String? {
        guard address.utf8.count <= 2000, let parts = URLComponents(string: address.oneLine),
            let last = parts.path.split(separator: "/").last?.lowercased()
        else { return nil }
        return [".php", ".asp", ".aspx"].contains(where: last.hasSuffix) ? last + "?" + (parts.query ?? "") : last
    }

    private static func words(_ text: String) -> Set<String> {
        Set(SearchText.words(HTMLDocument.plain(text, atMost: 300)))
    }

    private static func overlap(_ one: Set<String>, _ other: Set<String>) -> Double {
        Double(one.intersection(other).count) / Double(max(one.union(other).count, 1))
    }
}
