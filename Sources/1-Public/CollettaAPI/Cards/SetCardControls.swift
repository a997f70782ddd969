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

    public var id: ID<Card>
    /// The caller's highest, unless given. An owner may also name `groupAdmin` or `holder`.
    public var role: Card.Role?
    /// It replaces the whole layer. Without it, each of the following fields changes only itself.
    public var controls: CardControls?
    public var isFrozen: Bool?
    public var blocked: [CardControls.Kind]?
    public var allowedCategories: [MerchantCategory]?
    public var blockedCategories: [MerchantCategory]?
    public var allowedCountries: [String]?
    public var blockedCountries: [String]?
    public var days: [CardControls.Weekday]?
    public var hours: CardControls.Hours?
    public var maximumPayment: Money?
    public var limits: [CardControls.Limit]?
    public var receiptDueDays: Int?
    /// Those to remove. A control that is given as null, false or an empty list is removed too.
    public var lift: [Control]?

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
