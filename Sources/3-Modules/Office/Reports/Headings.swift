import Club
import CollettaAPI
import Giving
import Kernel
import Ledger
import Storage

/// Where the report counts some of the club's money.
struct Heading: Hashable, Sendable {
    /// For what has no category and is no campaign's.
    enum Fixed: String, CaseIterable {
        case unfiledIncome, gains, takenOver
        case unfiledSpending, payouts, cardPayments, giftsToOthers, fees, losses, handedOver
    }

    /// The id of a category or a campaign, or a fixed word.
    var key: String
    /// The side that it is on, unless its refunds outweigh the rest.
    var kind: BookCategory.Kind

    init(key: String, kind: BookCategory.Kind) {
        self.key = key
        self.kind = kind
    }

    init(_ fixed: Fixed) {
        self.init(
            key: fixed.rawValue, kind: [.unfiledIncome, .gains, .takenOver].contains(fixed) ? .income : .spending)
    }
}

/// The one rule for what is the club's income or spending. The report and the journal's export both follow it.
struct Headings: Sendable {
    let categories: [CategoryRecord]
    let tenures: [ID<Pot>: [Tenure]]
    private let kinds: [ID<BookCategory>: BookCategory.Kind]

    static let ownAccounts: [Account] = [.ownMoney, .fees, .losses, .gains]

    init(in db: Reading) throws {
        categories = try db.categories()
        kinds = Dictionary(uniqueKeysWithValues: categories.map { ($0.id, $0.kind) })
        tenures = Dictionary(grouping: try db.records(where: "1 = 1") as [Tenure], by: \.pot)
    }

    func isClubs(_ account: Account, on day: Day) -> Bool {
        guard account.kind == .pot else { return Self.ownAccounts.contains(account) }
        return tenures[ID(account.owner ?? "")]?.contains { $0.covers(day) } == true
    }

    /// For an account that is the club's. Nil where the money only moves within the club.
    func heading(of flow: Flow, on account: Account) -> Heading? {
        guard flow.reason != .openingBalance, flow.other.map({ isClubs($0, on: flow.day) }) != true else { return nil }
        switch account.kind {
        case .pot:
            let isOfGift = [.gift, .refund, .bankReversal, .chargeback].contains(flow.reason)
            return Heading(key: account.owner ?? "", kind: isOfGift ? .income : .spending)
        case .fees: return Heading(.fees)
        case .losses: return Heading(.losses)
        case .gains: return Heading(.gains)
        default: break
        }
        if let category = flow.category, let kind = kinds[category] {
            return Heading(key: category.description, kind: kind)
        }
        return switch flow.reason {
        case .payout, .payoutReturned: Heading(.payouts)
        case .cardPayment, .cardRefund, .cardRemainder: Heading(.cardPayments)
        case .gift, .refund: Heading(.giftsToOthers)
        default: Heading(flow.isCredit ? .unfiledIncome : .unfiledSpending)
        }
    }

    /// What campaigns held when they became the club's, or ceased to be. No entry shows that.
    func handOvers(in days: ClosedRange<Day>, db: Reading) throws -> [(
        day: Day, pot: ID<Pot>, heading: Heading, minor: Int
    )] {
        var changes: [(day: Day, pot: ID<Pot>, heading: Heading, minor: Int)] = []
        for tenure in tenures.values.joined() {
            if tenure.firstDay != Tenure.always, days.contains(tenure.firstDay) {
                let minor = try db.balance(of: .pot(tenure.pot), atEndOf: tenure.firstDay.adding(days: -1))
                changes.append((tenure.firstDay, tenure.pot, Heading(.takenOver), minor))
            }
            if let last = tenure.lastDay, days.contains(last) {
                changes.append(
                    (last, tenure.pot, Heading(.handedOver), try -db.balance(of: .pot(tenure.pot), atEndOf: last)))
            }
        }
        return changes.filter { $0.minor != 0 }.sorted { ($0.day, $0.pot) < ($1.day, $1.pot) }
    }

    func isCampaign(_ key: String) -> Bool { tenures[ID(key)] != nil }

    func name(of key: String, in context: Context<some Reading>) throws -> String {
        if let category = categories.first(where: { $0.id.description == key }) { return category.name }
        let words: Message =
            switch Heading.Fixed(rawValue: key) {
            case .unfiledIncome: Message("Income without a category")
            case .unfiledSpending: Message("Spending without a category")
            case .payouts: Message("Payouts without a category")
            case .cardPayments: Message("Card payments")
            case .giftsToOthers: Message("Gifts to others' campaigns")
            case .fees: Message("Fees")
            case .losses: Message("Losses")
            case .gains: Message("Gain on bitcoin")
            case .takenOver: Message("Campaigns taken over")
            case .handedOver: Message("Campaigns handed over")
            case nil:
                try context.pots.label(of: ID(key)).title.map(Message.init(verbatim:))
                    ?? Message("Something that is gone")
            }
        return context.language(words)
    }
}
