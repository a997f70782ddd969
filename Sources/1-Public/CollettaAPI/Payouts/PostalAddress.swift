/// Banks need the addresses of both parties for a payment to or from a country outside the EEA, such as Switzerland.
public struct PostalAddress: Codable, Sendable, Equatable {
    /// With the house number.
    public var street: String
    public var postalCode: String
    public var town: String
    /// Two letters of ISO 3166. That of the account unless given.
    public var country: String?

    public init(street: String, postalCode: String, town: String, country: String? = nil) {
        self.street = street
        self.postalCode = postalCode
        self.town = town
        self.country = country
    }
}
