/// The bank account that a member's or an organisation's own payouts go to.
public struct SavedAccount: Codable, Sendable, Equatable {
    /// The account. Absent while none is saved.
    /// - Example: "DE02120300000000202051"
    public var iban: String?
    /// The name of its holder. Absent while none is saved.
    /// - Example: "Alex Example"
    public var holder: String?
    /// The holder's address, if one was given.
    public var address: PostalAddress?

    public init(iban: String? = nil, holder: String? = nil, address: PostalAddress? = nil) {
        self.iban = iban
        self.holder = holder
        self.address = address
    }
}

public struct GetSavedAccount: APIOperation {
    public typealias Output = SavedAccount
    package static let operationName = "GetSavedAccount"
    public static let route = Route(.get, "/v1/me/bank-account", .member, "Read one's saved bank account")

    /// The id of an organisation that the caller owns, for its account instead of their own.
    public var organisation: ID<Organisation>?

    public init(organisation: ID<Organisation>? = nil) {
        self.organisation = organisation
    }
}

public struct SaveAccount: APIOperation {
    public typealias Output = SavedAccount
    package static let operationName = "SaveAccount"
    public static let route = Route(
        .put, "/v1/me/bank-account", .member, "Save one's bank account. Earlier payouts keep the account that they had")

    /// An IBAN or a Czech account number. Euros go only to countries of SEPA.
    /// - Example: "DE02120300000000202051"
    public var account: String
    /// The account holder's name, in at most 70 characters.
    /// - Example: "Alex Example"
    public var holder: String
    /// The id of an organisation that the caller owns, for its account instead of their own.
    public var organisation: ID<Organisation>?
    /// The holder's address. It is needed for a payment to or from a country outside the EEA.
    public var address: PostalAddress?

    public init(account: String, holder: String, organisation: ID<Organisation>? = nil, address: PostalAddress? = nil) {
        self.account = account
        self.holder = holder
        self.organisation = organisation
        self.address = address
    }
}

public struct ForgetAccount: APIOperation {
    public typealias Output = Done
    package static let operationName = "ForgetAccount"
    public static let route = Route(.delete, "/v1/me/bank-account", .member, "Remove one's saved bank account")

    /// The id of an organisation that the caller owns, for its account instead of their own.
    public var organisation: ID<Organisation>?

    public init(organisation: ID<Organisation>? = nil) {
        self.organisation = organisation
    }
}
