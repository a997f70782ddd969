/// The bank account that a member's own payouts go to.
public struct SavedAccount: Codable, Sendable, Equatable {
    /// Both are absent while none is saved.
    public var iban: String?
    public var holder: String?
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

    /// For that of an organisation which the caller owns.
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

    /// An IBAN or a Czech account number.
    public var account: String
    public var holder: String
    public var organisation: ID<Organisation>?
    /// Needed for an account outside the EEA.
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

    /// For that of an organisation which the caller owns.
    public var organisation: ID<Organisation>?

    public init(organisation: ID<Organisation>? = nil) {
        self.organisation = organisation
    }
}
