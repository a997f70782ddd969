import CollettaAPI
import Foundation
import Languages
import Observation

/// The countries that are blocked, or the only ones that are allowed.
@MainActor @Observable public final class CountriesRuleModel: ControlRuleModel {
    /// Part of a country's name.
    public var search = ""
    public let editor: LayerEditor
    public let rule: ControlRule

    private var list = ListEdit<String>()

    public init(_ app: AppModel, blocking: Bool, on cards: CardSelection, as role: Card.Role? = nil) {
        editor = LayerEditor(app, cards: cards, role: role)
        rule = blocking ? .blockedCountries : .allowedCountries
    }

    public var chosen: [Country] {
        let language = editor.app.t.language
        return list.chosen.map { Country(code: $0, name: language.name(ofCountry: $0)) }
    }

    /// Those that the search finds, in any case and with or without accents.
    public var matches: [Country] {
        guard let typed = search.oneLine.nonEmpty else { return [] }
        return editor.app.countries.filter { country in
            let isFound = country.name.range(of: typed, options: [.caseInsensitive, .diacriticInsensitive]) != nil
            return isFound && !list.chosen.contains(country.code)
        }
    }

    public func add(_ country: Country) {
        list.set(country.code, isChosen: true)
        search = ""
    }

    public func remove(_ country: Country) { list.set(country.code, isChosen: false) }

    public func fill(from controls: CardControls) { list = ListEdit(controls[keyPath: path]) }

    public func apply(to controls: inout CardControls) {
        controls[keyPath: path] = list.applied(to: controls[keyPath: path])
    }

    private var path: WritableKeyPath<CardControls, [String]?> {
        if rule == .blockedCountries { return \.blockedCountries }
        return \.allowedCountries
    }
}
