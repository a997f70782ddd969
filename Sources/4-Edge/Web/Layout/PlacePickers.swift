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
        var countries = t.countries.map { (value: $0.code, label: $0.name) }
        if let value, !countries.contains(where: { $0.value == value }) { countries.append((value, value)) }
        return form.select(name, label, [("", none)] + countries, value: value, hint: hint)
    }

    var timeZones: [(value: String, label: String)] {
        Set(TimeZone.knownTimeZoneIdentifiers + ["UTC", visit.installation.timeZone]).sorted().map { ($0, $0) }
    }
}
