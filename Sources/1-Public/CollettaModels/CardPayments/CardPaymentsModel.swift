import CollettaAPI
import Foundation
import Observation

/// Payments by card, and what they add up to.
@MainActor @Observable public final class CardPaymentsModel {
    public struct Filter: Sendable, Equatable {
        public var state: CardAuthorization.State?
        public var channel: CardAuthorization.Channel?
        public var limitsDays = false
        public var firstDay: Date
        public var lastDay: Date

        var from: Day? { limitsDays ? Timestamp(firstDay).day(in: .current) : nil }
        var through: Day? { limitsDays ? Timestamp(lastDay).day(in: .current) : nil }
    }

    /// The view loads again when it changes.
    public var filter: Filter
    @ObservationIgnored public private(set) lazy var payments: PagedList<CardAuthorization> = PagedList(app) {
        [weak self] in
        self?.list
    }

    private let app: AppModel
    private let cards: CardSelection
    @ObservationIgnored private lazy var statistics: Resource<CardStatistics> = Resource(app) { [weak self] in
        guard let self else { throw CancellationError() }
        return try await self.readStatistics()
    }

    public init(_ app: AppModel, of cards: CardSelection) {
        self.app = app
        self.cards = cards
        filter = Filter(firstDay: app.serverTime.adding(days: -30).date, lastDay: app.serverTime.date)
    }

    /// Nil while nothing was paid.
    public var summary: String? {
        totals.map { app.t("\($0.total) was paid between \($0.from) and \($0.through).") }
    }

    public var categories: [UsageBar] {
        guard let totals else { return [] }
        let t = app.t
        return totals.categories.map { (total: CardStatistics.CategoryTotal) -> UsageBar in
            let name = total.category.map { t.name(of: $0) } ?? t("Other")
            return UsageBar(
                label: name, figure: t.money(total.amount), used: total.amount.minor, of: totals.total.minor)
        }
    }

    public func load() async {
        await payments.load()
        await statistics.load()
    }

    /// Those of an earlier filter must not stand above this one's list.
    private var totals: CardStatistics? {
        guard statistics.failure == nil, let totals = statistics.value else { return nil }
        return totals.total.minor > 0 ? totals : nil
    }

    private var list: ListCardAuthorizations {
        ListCardAuthorizations(
            card: cards.cardID, group: cards.groupID, organisation: cards.organisationID, from: filter.from,
            through: filter.through, state: filter.state, channel: filter.channel)
    }

    private func readStatistics() async throws -> CardStatistics {
        try await app.send(
            GetCardStatistics(
                card: cards.cardID, group: cards.groupID, organisation: cards.organisationID, from: filter.from,
                through: filter.through, state: filter.state, channel: filter.channel))
    }
}
