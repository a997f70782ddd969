/// What anyone may know about this server.
public struct Installation: Codable, Sendable {
    public var name: String
    /// Whether it holds play money.
    public var isSandbox: Bool
    public var isSetUp: Bool
    public var currency: Currency
    /// A name from the time zone database, such as `Europe/Berlin`.
    public var timeZone: String
    public var signUp: SignUpPolicy
    public var minimumPasswordLength: Int
    public var sendsMail: Bool
    /// The server's time, which in a sandbox may be ahead.
    public var now: Timestamp
    public var signInProviders: [SignInProvider]
    public var giftMethods: [GiveToPot.Method]
    /// Absent where givers are not offered to cover it.
    public var cardFee: CardFee?
    /// Such as `#14593f`.
    public var accent: String?
    /// Present if there is a logo, and different for each.
    public var logoVersion: String?
    public var turnedOff: [Feature]?
    /// Whether it has Stripe make cards.
    public var makesCards: Bool?
    /// What the holder of such a card accepts.
    public var cardTermsLink: String?

    public init(
        name: String, isSandbox: Bool, isSetUp: Bool, currency: Currency, timeZone: String, signUp: SignUpPolicy,
        minimumPasswordLength: Int, sendsMail: Bool, now: Timestamp, signInProviders: [SignInProvider] = [],
        giftMethods: [GiveToPot.Method] = [], cardFee: CardFee? = nil, accent: String? = nil,
        logoVersion: String? = nil, turnedOff: [Feature]? = nil, makesCards: Bool? = nil, cardTermsLink: String? = nil
    ) {
        self.name = name
        self.isSandbox = isSandbox
        self.isSetUp = isSetUp
        self.currency = currency
        self.timeZone = timeZone
        self.signUp = signUp
        self.minimumPasswordLength = minimumPasswordLength
        self.sendsMail = sendsMail
        self.now = now
        self.signInProviders = signInProviders
        self.giftMethods = giftMethods
        self.cardFee = cardFee
        self.accent = accent
        self.logoVersion = logoVersion
        self.turnedOff = turnedOff
        self.makesCards = makesCards
        self.cardTermsLink = cardTermsLink
    }
}

extension Installation {
    package func offers(_ feature: Feature) -> Bool { turnedOff?.contains(feature) != true }
}

public enum SignUpPolicy: String, Choice {
    case invitation, open
}

/// The bank account that holds everyone's money.
public struct BankAccount: Codable, Sendable, Equatable {
    public var iban: String
    public var bic: String?
    /// The legal holder's name, exactly as the bank knows it.
    public var holder: String
    /// The first day whose statement lines are booked.
    public var startDate: Day?
    /// The balance on the morning of the start date, which is the operator's own money.
    public var openingBalance: Money
    /// The holder's, for payouts to or from a country outside the EEA.
    public var address: PostalAddress?

    public init(
        iban: String, bic: String? = nil, holder: String, startDate: Day? = nil, openingBalance: Money,
        address: PostalAddress? = nil
    ) {
        self.iban = iban
        self.bic = bic
        self.holder = holder
        self.startDate = startDate
        self.openingBalance = openingBalance
        self.address = address
    }
}

/// What an operator can change.
public struct Settings: Codable, Sendable {
    public var name: String
    public var signUp: SignUpPolicy
    public var minimumPasswordLength: Int
    public var bankAccount: BankAccount

    public init(name: String, signUp: SignUpPolicy, minimumPasswordLength: Int, bankAccount: BankAccount) {
        self.name = name
        self.signUp = signUp
        self.minimumPasswordLength = minimumPasswordLength
        self.bankAccount = bankAccount
    }
}

public struct GetInstallation: APIOperation {
    public typealias Output = Installation
    package static let operationName = "GetInstallation"
    public static let route = Route(.get, "/v1/installation", .anyone, "Describe this server", traits: .beforeSetUp)

    public init() {}
}

public struct SetUpInstallation: APIOperation {
    public typealias Output = SignedIn
    package static let operationName = "SetUpInstallation"
    public static let route = Route(
        .post, "/v1/installation", .anyone, "Set up a live installation and make its first operator",
        problems: [.invalidLink], traits: [.beforeSetUp, .guarded])

    /// From the link that the server printed.
    public var token: String
    public var installationName: String
    public var currency: Currency
    public var timeZone: String
    public var bankAccount: BankAccount
    public var email: String
    public var password: String
    public var username: String
    public var name: String
    public var language: String?

    public init(
        token: String, installationName: String, currency: Currency, timeZone: String, bankAccount: BankAccount,
        email: String, password: String, username: String, name: String, language: String? = nil
    ) {
        self.token = token
        self.installationName = installationName
        self.currency = currency
        self.timeZone = timeZone
        self.bankAccount = bankAccount
        self.email = email
        self.password = password
        self.username = username
        self.name = name
        self.language = language
    }
}

public struct GetSettings: APIOperation {
    public typealias Output = Settings
    package static let operationName = "GetSettings"
    public static let route = Route(.get, "/v1/office/settings", .staff, "Read the settings")

    public init() {}
}

public struct UpdateSettings: APIOperation {
    public typealias Output = Settings
    package static let operationName = "UpdateSettings"
    public static let route = Route(
        .put, "/v1/office/settings", .operator,
        "Change the settings. The IBAN, start date and opening balance are fixed once a statement is booked",
        problems: [.wrongState, .insufficientFunds])

    public var name: String?
    public var signUp: SignUpPolicy?
    public var minimumPasswordLength: Int?
    public var bankAccount: BankAccount?

    public init(
        name: String? = nil, signUp: SignUpPolicy? = nil, minimumPasswordLength: Int? = nil,
        bankAccount: BankAccount? = nil
    ) {
        self.name = name
        self.signUp = signUp
        self.minimumPasswordLength = minimumPasswordLength
        self.bankAccount = bankAccount
    }
}
