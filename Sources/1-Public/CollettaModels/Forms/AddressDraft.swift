import CollettaAPI

/// A postal address as it is typed.
public struct AddressDraft: Sendable {
    public var street: String
    public var postalCode: String
    public var town: String
    public var country: String?

    init(_ address: PostalAddress? = nil) {
        street = address?.street ?? ""
        postalCode = address?.postalCode ?? ""
        town = address?.town ?? ""
        country = address?.country
    }

    var address: PostalAddress { PostalAddress(street: street, postalCode: postalCode, town: town, country: country) }
}
