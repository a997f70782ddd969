import Foundation
import Languages

public struct Country: Sendable {
    /// Two letters.
    public let code: String
    public let name: String
}

@MainActor private var countriesByLanguage: [String: [Country]] = [:]

extension AppModel {
    /// Sorted by their names in the reader's language.
    public var countries: [Country] {
        let language = t.language
        if let known = countriesByLanguage[language.code] { return known }
        let locale = Locale(identifier: language.code)
        let regions = Locale.Region.isoRegions.filter { $0.identifier.count == 2 && $0.subRegions.isEmpty }
        let named = regions.map { Country(code: $0.identifier, name: language.name(ofCountry: $0.identifier)) }
        let sorted = named.sorted { $0.name.compare($1.name, locale: locale) == .orderedAscending }
        countriesByLanguage[language.code] = sorted
        return sorted
    }
}
