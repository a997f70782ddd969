public struct SetCardControls: APIOperation {
    public typealias Output = Card
    package static let operationName = "SetCardControls"
    public static let route = Route(
        .put, "/v1/cards/{id}/controls", .member, "Change some of the caller's own controls on a card, or replace all",
        problems: [.forbidden, .wrongState])

    public enum Control: String, Choice {
        case isFrozen, blocked, allowedCategories, blockedCategories, allowedCountries, blockedCountries, days, hours
        case maximumPayment, limits, receiptDueDays
    }

    /// The id of the card.
    public var id: ID<Card>
    /// Whose layer to change: the caller's highest role, unless given. An owner may also name `groupAdmin` or `holder`.
    public var role: Card.Role?
    /// Replaces the whole layer, and cannot be sent with single controls. Without it, each control that is given
    /// changes only itself.
    public var controls: CardControls?
    /// True declines every payment.
    public var isFrozen: Bool?
    /// The kinds of payment to decline.
    /// - Example: ["atm"]
    public var blocked: [CardControls.Kind]?
    /// The only kinds of merchant that it may pay: up to 250 codes, ranges or names.
    public var allowedCategories: [MerchantCategory]?
    /// The kinds of merchant that it may not pay: up to 250 codes, ranges or names.
    public var blockedCategories: [MerchantCategory]?
    /// The only countries in which it may pay, as two letters each.
    public var allowedCountries: [String]?
    /// The countries in which it may not pay, as two letters each.
    public var blockedCountries: [String]?
    /// The only weekdays on which it may pay, in the card's time zone.
    public var days: [CardControls.Weekday]?
    /// The only time of day at which it may pay.
    public var hours: CardControls.Hours?
    /// The most that one payment may be, with its increments.
    /// - Example: {"minor": 10000, "currency": "EUR"}
    public var maximumPayment: Money?
    /// Limits for a day, a week or a month, with at most one amount and one count for each period and scope.
    public var limits: [CardControls.Limit]?
    /// An organisation's card is declined while a receipt is missing this many days after its payment: 1 to 365.
    public var receiptDueDays: Int?
    /// The controls to remove. One that is given as null, false or an empty list is removed too.
    public var lift: [Control]?

    package var unread = Unread()

    public init(id: ID<Card>, role: Card.Role? = nil, controls: CardControls) {
        self.id = id
        self.role = role
        self.controls = controls
    }

    /// Changes the controls that are given, and leaves the others.
    public init(id: ID<Card>, role: Card.Role? = nil, changing given: CardControls, lift: [Control]? = nil) {
        self.id = id
        self.role = role
        self.lift = lift
        isFrozen = given.isFrozen
        blocked = given.blocked
        allowedCategories = given.allowedCategories
        blockedCategories = given.blockedCategories
        allowedCountries = given.allowedCountries
        blockedCountries = given.blockedCountries
        days = given.days
        hours = given.hours
        maximumPayment = given.maximumPayment
        limits = given.limits
        receiptDueDays = given.receiptDueDays
        unread = given.unread
    }

    package var hasSingleFields: Bool { lift != nil || applied(to: CardControls()) != CardControls() }

    /// The old controls, with the fields that are given one by one in place of theirs.
    package func applied(to old: CardControls) -> CardControls {
        var new = old
        func change<Value>(_ field: WritableKeyPath<CardControls, Value?>, _ control: Control, to given: Value?) {
            if given != nil || lift?.contains(control) == true { new[keyPath: field] = given }
        }
        change(\.isFrozen, .isFrozen, to: isFrozen)
        change(\.blocked, .blocked, to: blocked)
        change(\.allowedCategories, .allowedCategories, to: allowedCategories)
        change(\.blockedCategories, .blockedCategories, to: blockedCategories)
        change(\.allowedCountries, .allowedCountries, to: allowedCountries)
        change(\.blockedCountries, .blockedCountries, to: blockedCountries)
        change(\.days, .days, to: days)
        change(\.hours, .hours, to: hours)
        change(\.maximumPayment, .maximumPayment, to: maximumPayment)
        change(\.limits, .limits, to: limits)
        change(\.receiptDueDays, .receiptDueDays, to: receiptDueDays)
        return new
    }
}

extension SetCardControls: StrictInput {
    package mutating func take(nulls names: [String]) {
        let nulls = names.compactMap(Control.init)
        if controls == nil, !nulls.isEmpty { lift = (lift ?? []) + nulls }
    }
}
