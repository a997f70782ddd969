import CollettaAPI
import Foundation
import Languages
import Markup

extension Screen {
    /// The field's value is a country's two letters, or empty for `none`.
    func countryPicker(
        _ form: Form, _ name: String, _ label: String, value: String? = nil, none: String, hint: String? = nil
    )
        -> HTML
    {
        var countries = countriesByLanguage[t.code] ?? []
        if let value, !countries.contains(where: { $0.value == value }) { countries.append((value, value)) }
        return form.select(name, label, [("", none)] + countries, value: value, hint: hint)
    }

    var timeZones: [(value: String, label: String)] {
        Set(TimeZone.knownTimeZoneIdentifiers + ["UTC", visit.installation.timeZone]).sorted().map { ($0, $0) }
    }
}

private let countriesByLanguage: [String: [(value: String, label: String)]] = {
    let codes = Locale.Region.isoRegions.filter { $0.identifier.count == 2 && $0.subRegions.isEmpty }.map(\.identifier)
    let lists = Language.all.map { language in
        let locale = Locale(identifier: language.code)
        let named = codes.map { (value: $0, label: language.name(ofCountry: $0)) }
        return (language.code, named.sorted { $0.label.compare($1.label, locale: locale) == .orderedAscending })
    }
    return Dictionary(uniqueKeysWithValues: lists)
}()
