/// A postal address. Banks need both parties' for a payment to or from a country outside the EEA, such as Switzerland.
public struct PostalAddress: Codable, Sendable, Equatable {
    /// The street with the house number, in at most 70 characters.
    /// - Example: "1 Example Street"
    public var street: String
    /// The postcode, in at most 16 characters.
    /// - Example: "12345"
    public var postalCode: String
    /// The town, in at most 35 characters.
    /// - Example: "Exampleton"
    public var town: String
    /// The country, as two letters of ISO 3166. That of the bank account, unless given.
    /// - Example: "DE"
    public var country: String?

    public init(street: String, postalCode: String, town: String, country: String? = nil) {
        self.street = street
        self.postalCode = postalCode
        self.town = town
        self.country = country
    }
}
