/// What Stripe must know of a member before it makes them a card.
public struct Cardholder: Codable, Sendable {
    /// The holder's first name, in at most 60 characters and without digits.
    /// - Example: "Alex"
    public var firstName: String
    /// The holder's last name, in at most 60 characters and without digits.
    /// - Example: "Example"
    public var lastName: String
    /// The holder's number, with its country code. Stripe sends the codes of 3-D Secure there.
    /// - Example: "+447700900123"
    public var phone: String
    /// The holder's address. Its country is that of the installation's bank account, unless given.
    public var address: PostalAddress
    /// The address's state or province, such as `CA`.
    public var region: String?
    /// The holder's date of birth.
    public var birthday: Day?
    /// Why Stripe refused these details, or declines this person's payments, in English.
    public var issuerNote: String?

    public init(
        firstName: String, lastName: String, phone: String, address: PostalAddress, region: String? = nil,
        birthday: Day? = nil,
        issuerNote: String? = nil
    ) {
        self.firstName = firstName
        self.lastName = lastName
        self.phone = phone
        self.address = address
        self.region = region
        self.birthday = birthday
        self.issuerNote = issuerNote
    }
}

public struct GetCardholder: APIOperation {
    public typealias Output = Cardholder
    package static let operationName = "GetCardholder"
    public static let route = Route(
        .get, "/v1/me/cardholder", .member, "Read what one has told Stripe for one's cards", problems: [.notFound])

    public init() {}
}

public struct SaveCardholder: APIOperation {
    public typealias Output = Cardholder
    package static let operationName = "SaveCardholder"
    public static let route = Route(
        .put, "/v1/me/cardholder", .member, "Give the details that Stripe needs for one's cards",
        problems: [.wrongState])

    /// The holder's first name, in at most 60 characters and without digits.
    /// - Example: "Alex"
    public var firstName: String
    /// The holder's last name, in at most 60 characters and without digits.
    /// - Example: "Example"
    public var lastName: String
    /// The holder's number, with its country code. Stripe sends the codes of 3-D Secure there.
    /// - Example: "+447700900123"
    public var phone: String
    /// The holder's address. Its country is that of the installation's bank account, unless given.
    public var address: PostalAddress
    /// The address's state or province, such as `CA`.
    public var region: String?
    /// The holder's date of birth.
    public var birthday: Day?
    /// Must be true: the holder accepts the terms at the installation's `cardTermsLink`.
    /// - Example: true
    public var termsAccepted: Bool

    public init(
        firstName: String, lastName: String, phone: String, address: PostalAddress, region: String? = nil,
        birthday: Day? = nil,
        termsAccepted: Bool
    ) {
        self.firstName = firstName
        self.lastName = lastName
        self.phone = phone
        self.address = address
        self.region = region
        self.birthday = birthday
        self.termsAccepted = termsAccepted
    }
}

public struct MakeCard: APIOperation {
    public typealias Output = Done
    package static let operationName = "MakeCard"
    public static let route = Route(
        .post, "/v1/office/cards/{id}/making", .operator, "Have Stripe make a requested card", problems: [.wrongState])

    /// The id of the card.
    public var id: ID<Card>

    public init(id: ID<Card>) {
        self.id = id
    }
}
