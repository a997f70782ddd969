import Languages

public struct Country: Sendable {
    /// Two letters.
    public let code: String
    public let name: String
}

extension AppModel {
    /// Sorted by their names in the reader's language.
    public var countries: [Country] { t.language.countries.map { Country(code: $0.code, name: $0.name) } }
}
