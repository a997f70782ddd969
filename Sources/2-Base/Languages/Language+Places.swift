import Foundation

/// Lists for pickers, sorted by name as the language sorts.
extension Language {
    package typealias Places = [(code: String, name: String)]

    package var countries: Places {
        CountryLists.shared.list(for: locale) {
            let countries = Locale.Region.isoRegions.filter { $0.identifier.count == 2 && $0.subRegions.isEmpty }
            return places(countries.map(\.identifier))
        }
    }

    /// Those that have formats of their own in this language.
    package var regions: Places { places(Array(LanguageTag.regions(of: file))) }

    private func places(_ codes: [String]) -> Places {
        let order = Locale(identifier: locale)
        let named: Places = codes.map { (code: $0, name: name(ofCountry: $0)) }
        return named.sorted { $0.name.compare($1.name, locale: order) == .orderedAscending }
    }
}

private final class CountryLists: @unchecked Sendable {
    static let shared = CountryLists()

    private let lock = NSLock()
    private var known: [String: Language.Places] = [:]

    func list(for locale: String, make: () -> Language.Places) -> Language.Places {
        if let list = lock.withLock({ known[locale] }) { return list }
        let list = make()
        lock.withLock { known[locale] = list }
        return list
    }
}
