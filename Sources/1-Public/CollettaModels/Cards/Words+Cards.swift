import CollettaAPI
import Foundation
import Languages

/// One bar that shows how much of something is used.
public struct UsageBar: Sendable {
    public let label: String
    /// Such as "€140 left".
    public let figure: String
    /// For a limit: whose it is, on which cards, and when it starts anew.
    public let details: String
    /// From 0 to 1.
    public let used: Double

    init(label: String, figure: String, details: String = "", used: Int, of whole: Int) {
        self.label = label
        self.figure = figure
        self.details = details
        self.used = whole == 0 ? 1 : min(max(Double(used) / Double(whole), 0), 1)
    }
}

extension Words {
    public func name(of role: Card.Role) -> String { language.name(of: role) }
    public func name(of day: CardControls.Weekday) -> String { language.name(of: day) }

    public func name(of channel: CardAuthorization.Channel) -> String {
        switch channel {
        case .atm: self(Message("Cash machine"))
        case .online: language.name(of: CardControls.Kind.online)
        case .inStore: language.name(of: CardControls.Kind.inStore)
        case .contactless: language.name(of: CardControls.Kind.contactless)
        case .recurring: language.name(of: CardControls.Kind.recurring)
        }
    }

    public func name(of state: CardAuthorization.State) -> String {
        switch state {
        case .pending: self(Message("Pending"))
        case .settled: self(Message("Paid"))
        case .declined: self(Message("Declined"))
        case .released: self(Message("Released"))
        case .refund: self(Message("Money back"))
        }
    }

    public func receiptState(of payment: CardAuthorization) -> String? {
        switch payment.receipt {
        case .missing: self(Message("Receipt missing"))
        case .lost: self(Message("Receipt lost"))
        case .added: self(Message("Has a receipt"))
        case nil: nil
        }
    }

    /// One phrase for each thing that is restricted, with countries by name.
    public func restrictions(of controls: CardControls, on scope: CardLayer.Scope) -> [String] {
        var named = controls
        named.allowedCountries = controls.allowedCountries?.map { language.name(ofCountry: $0) }
        named.blockedCountries = controls.blockedCountries?.map { language.name(ofCountry: $0) }
        return language.phrases(of: named, on: scope)
    }

    func bars(of meters: [Card.Meter]) -> [UsageBar] {
        meters.flatMap { (meter: Card.Meter) -> [UsageBar] in
            let details = language.details(of: meter, in: zone)
            return language.gauges(of: meter).map {
                UsageBar(label: $0.label, figure: $0.left, details: details, used: $0.used, of: $0.whole)
            }
        }
    }

    func campaignTitle(_ pot: PotLabel) -> String { pot.title ?? self(Message("Something that is gone")) }
}

extension AppModel {
    /// Nil for one that simply works.
    public func state(of card: Card) -> String? { t.language.state(of: card, at: serverTime) }

    /// A sandbox's clock may be ahead of the phone's.
    var serverTime: Timestamp { max(Timestamp(Date()), installation?.now ?? Timestamp(Date())) }
}
