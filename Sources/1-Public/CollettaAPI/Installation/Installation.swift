/// What anyone may know about this server.
public struct Installation: Codable, Sendable {
    /// The site's name, which is the club's too.
    /// - Example: "Example Rowing Club"
    public var name: String
    /// Whether it holds play money.
    public var isSandbox: Bool
    /// Whether it has been set up. Until then nearly every operation answers `not_set_up`.
    /// - Example: true
    public var isSetUp: Bool
    /// The one currency that it takes.
    public var currency: Currency
    /// The time zone in which its days begin, by its name in the time zone database.
    /// - Example: "Europe/Berlin"
    public var timeZone: String
    /// Whether anyone may sign up, or only someone with an invitation.
    public var signUp: SignUpPolicy
    /// The fewest characters that a new password may have.
    /// - Example: 10
    public var minimumPasswordLength: Int
    /// Whether a mail server is set up.
    /// - Example: true
    public var sendsMail: Bool
    /// The server's time, which in a sandbox may be ahead.
    public var now: Timestamp
    /// The outside services that people can sign in with.
    public var signInProviders: [SignInProvider]
    /// The ways to give that are on offer.
    /// - Example: ["wallet", "bank", "card"]
    public var giftMethods: [GiveToPot.Method]
    /// What a gift by card is expected to cost. Absent where givers are not offered to cover it.
    public var cardFee: CardFee?
    /// The site's colour, if the operator chose one.
    /// - Example: "#14593f"
    public var accent: String?
    /// Present if there is a logo, and different for each, so that a client knows when to fetch it again.
    public var logoVersion: String?
    /// The features that the operator has turned off.
    /// - Example: []
    public var turnedOff: [Feature]?
    /// True if it has Stripe make cards.
    public var makesCards: Bool?
    /// The address of the terms that the holder of a card made at Stripe accepts.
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
    /// Its IBAN. As input, a Czech account number is taken too.
    /// - Example: "DE89370400440532013000"
    public var iban: String
    /// Its bank's BIC, of 8 or 11 letters and digits.
    public var bic: String?
    /// The legal holder's name, exactly as the bank knows it, in at most 70 characters.
    /// - Example: "Example Rowing Club"
    public var holder: String
    /// The first day whose statement lines are booked. It cannot be in the future, and setting up needs it.
    /// - Example: "2026-01-01"
    public var startDate: Day?
    /// The balance on the morning of the start date, which is the club's money. It may be zero or below.
    /// - Example: {"minor": 120000, "currency": "EUR"}
    public var openingBalance: Money
    /// The holder's address, for payouts to or from a country outside the EEA.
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
    /// The site's name, which is the club's too.
    /// - Example: "Example Rowing Club"
    public var name: String
    /// Whether anyone may sign up, or only someone with an invitation.
    public var signUp: SignUpPolicy
    /// The fewest characters that a new password may have.
    /// - Example: 10
    public var minimumPasswordLength: Int
    /// The main account, which payers are shown and payouts leave from.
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

    /// The token from the set-up link that the server printed.
    /// - Example: "ZXhhbXBsZS10b2tlbi0wMTIzNDU2Nzg5"
    public var token: String
    /// The site's name, which is the club's too, in at most 60 characters.
    /// - Example: "Example Rowing Club"
    public var installationName: String
    /// The one currency that it will take. It cannot change later.
    public var currency: Currency
    /// The time zone in which its days begin, by its name in the time zone database. It cannot change later.
    /// - Example: "Europe/Berlin"
    public var timeZone: String
    /// The main account, with its start date.
    public var bankAccount: BankAccount
    /// The first operator's address, to sign in with.
    /// - Example: "alex@example.org"
    public var email: String
    /// The first operator's password, of at least ten characters. One that is easy to guess is refused.
    /// - Example: "a few unrelated words"
    public var password: String
    /// The first operator's username: 2 to 40 ASCII letters, digits, dots, dashes or underscores.
    /// - Example: "alex"
    public var username: String
    /// The first operator's name, in at most 100 characters.
    /// - Example: "Alex Example"
    public var name: String
    /// The first operator's language, in which the first categories are named too, as a tag such as `de` or `pt-BR`.
    /// It is `en` unless given.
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

    /// The site's name, which is the club's too, in at most 60 characters. It stays unless given.
    /// - Example: "Example Rowing Club"
    public var name: String?
    /// Whether anyone may sign up, or only someone with an invitation. It stays unless given.
    public var signUp: SignUpPolicy?
    /// The fewest characters that a new password may have, from 6 to 64. It stays unless given.
    /// - Example: 12
    public var minimumPasswordLength: Int?
    /// All the details of the main account. They stay unless this is given, and what is left out of it is cleared.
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
