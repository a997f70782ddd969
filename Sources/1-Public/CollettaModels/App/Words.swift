import CollettaAPI
import Foundation
import Languages

/// The app's texts in its reader's language, from the same files as the web app's.
public struct Words: Sendable {
    let language: Language
    let zone: TimeZone

    /// Each by its code, named in itself.
    public static var languages: [(code: String, name: String)] { LanguageFile.all.map { ($0.head.code, $0.label) } }

    /// Explains the star after some of `languages`.
    public var modelNote: String { language.modelNote }

    private var t: Language { language }

    public func callAsFunction(_ message: Message) -> String { language(message) }

    public func money(_ amount: Money) -> String { language.spell(amount, exact: true) }
    public func day(_ day: Day) -> String { language.spell(day) }
    public func date(_ time: Timestamp) -> String { language.spell(time.day(in: zone)) }
    public func moment(_ time: Timestamp) -> String { language.spell(time, in: zone) }
    public func name(of reason: EntryReason) -> String { language.name(of: reason) }
    public func name(of kind: CardControls.Kind) -> String { language.name(of: kind) }
    public func name(of period: CardControls.Period) -> String { language.name(of: period) }
    public func name(of scope: CardLayer.Scope) -> String { language.name(of: scope) }
    public func name(of category: MerchantCategory.Name) -> String { language.name(of: MerchantCategory(category)) }
    public func occasion(of kind: Notice.Kind) -> String { language.occasion(of: kind) }
    public func phrases(of layer: CardLayer) -> [String] { language.phrases(of: layer.controls, on: layer.scope) }

    public func author(of layer: CardLayer) -> String {
        "\(layer.setBy?.name ?? t("Someone")) (\(language.name(of: layer.role)))"
    }

    /// Such as "€340 of €500 · 12 people · 6 days left".
    public func summary(of pot: Pot, now: Date = Date()) -> String {
        let days = pot.deadline.map { $0.day(in: zone).daysSince1970 - Timestamp(now).day(in: zone).daysSince1970 }
        let ending =
            switch pot.state {
            case .fulfilled: t("Fulfilled")
            case .open where pot.takesGifts: days.map { $0 > 0 ? t("\($0) day left|\($0) days left") : t("Last day") }
            case .open, .closed, .unfulfilled: t("Ended")
            } as String?
        return [t("\(pot.raised) of \(pot.goal)"), t("\(pot.givers) person|\(pot.givers) people"), ending].compactMap {
            $0
        }.joined(separator: " · ")
    }

    public func name(of method: GiveToPot.Method) -> String {
        switch method {
        case .wallet: t("Wallet")
        case .bank: t("Bank transfer")
        case .card: t("Card")
        case .bitcoin: "Bitcoin"
        }
    }

    public func name(of visibility: Pot.Visibility) -> String {
        switch visibility {
        case .public: t("Everyone")
        case .link: t("Anyone with the link")
        case .friends: t("All my friends")
        case .chosen: t("Chosen friends")
        }
    }

    public func name(of risk: Approval.Risk) -> String {
        switch risk {
        case .low: t("Low risk")
        case .medium: t("Medium risk")
        case .high: t("High risk")
        }
    }

    public func state(of gift: Gift) -> String {
        switch gift.state {
        case .pending: t("Pending")
        case .paid: t("Paid")
        case .refunded: t("Refunded")
        case .cancelled: t("Cancelled")
        case .failed: t("Failed")
        }
    }

    public func state(of payout: Payout) -> String {
        switch payout.state {
        case .requested: t("Requested")
        case .batched: t("On its way")
        case .paid: t("Paid")
        case .cancelled: t("Cancelled")
        case .rejected: t("Rejected")
        case .returned: t("Returned")
        }
    }

    public func state(of payment: CardAuthorization) -> String {
        switch payment.state {
        case .pending: t("Pending")
        case .settled: t("Paid")
        case .declined: payment.decline?.explanation ?? t("Declined")
        case .released: t("Released")
        case .refund: t("Money back")
        }
    }
}

extension Pot {
    /// From 0 to 1, for a bar alone.
    public var progress: Double { min(Double(raised.minor) / Double(max(goal.minor, 1)), 1) }
}
