import Club
import CollettaAPI
import Formats
import Identity
import Kernel
import Languages
import Storage

extension ListCardAuthorizations: Query {
    package func run(in context: ReadContext) throws -> Page<CardAuthorization> {
        let window = try window()
        let records = try context.db.authorizations(where: "\(condition(in: context)) \(window.newestFirst(by: "id"))")
        return try window.page(records, key: \.id, item: context.authorizations.presented)
    }
}

extension ExportCardAuthorizations: Query {
    package func run(in context: ReadContext) throws -> Download {
        var file = CSVWriter(titles: [
            "date", "time", "card", "holder", "merchant", "category", "country", "channel", "state", "amount", "held",
            "captured", "refunded",
            "currency", "decline", "receipt", "note", "filedUnder",
        ])
        try context.authorizations.forEach(where: condition(in: context)) { record in
            let payment = try context.authorizations.presented(record)
            let words = [
                "\(record.day)", "\(record.createdAt)", payment.cardLabel, payment.holder?.name, record.merchant.name,
                record.merchant.mcc,
                record.merchant.country, record.channel?.rawValue, payment.state.rawValue,
            ]
            let amounts = [payment.amount, payment.held, payment.captured, payment.refunded].map(CSVWriter.Cell.amount)
            file.add(
                words.map(CSVWriter.Cell.text) + amounts + [
                    .text("\(payment.amount.currency)"), .text(payment.decline?.explanation),
                    .text(payment.receipt?.rawValue), .text(payment.note), .text(payment.categoryName),
                ])
        }
        return Download(csv: file)
    }
}

extension GetCardStatistics: Query {
    package func run(in context: ReadContext) throws -> CardStatistics {
        // A card's own day may be ahead of the installation's.
        let last = through ?? context.today.adding(days: 1)
        let first = from ?? last.adding(days: -30)
        let rest: SQL =
            "FROM authorizations WHERE \(try condition(in: context)) AND day BETWEEN \(first) AND \(last) AND held + captured > 0"
        let days = try context.db.all(
            "SELECT day, CAST(SUM(held + captured) AS BIGINT) AS used \(rest) GROUP BY day ORDER BY day"
        ) { row in
            try CardStatistics.DailyTotal(day: row["day"], amount: context.money(row["used"]))
        }
        let codes: [(MerchantCategory.Name?, Int)] = try context.db.all(
            "SELECT mcc, CAST(SUM(held + captured) AS BIGINT) AS used \(rest) GROUP BY mcc"
        ) { row in
            let code = Int(try row["mcc"] as String? ?? "") ?? -1
            return (MerchantCategory.Name.allCases.first { MerchantCategory($0).contains(code) }, try row["used"])
        }
        let categories = Dictionary(codes, uniquingKeysWith: +).sorted {
            ($0.value, $0.key?.rawValue ?? "") > ($1.value, $1.key?.rawValue ?? "")
        }
        return CardStatistics(
            from: first, through: through ?? max(context.today, days.last?.day ?? context.today),
            total: context.money(days.reduce(0) { $0 + $1.amount.minor }),
            days: days, categories: categories.map { .init(category: $0, amount: context.money($1)) })
    }
}

extension CardAuthorizationFilter {
    func condition(in context: ReadContext) throws -> SQL {
        let scope = try context.cards.scope(card: card, group: group, organisation: organisation)
        let cards: SQL =
            scope == nil
            ? "AND card_id IN (SELECT id FROM cards WHERE holder_id = \(context.actor.id))"
            : card.sql { "AND card_id = \($0)" }
        return """
            \(try context.cards.visibleRows(in: scope)) \(cards) \(from.sql { "AND day >= \($0)" }) \(through.sql { "AND day <= \($0)" })
            \(state.sql { "AND state = \($0)" }) \(channel.sql { "AND channel = \($0)" })
            """
    }
}

extension Authorizations {
    private static var maximumWalked: Int { 100_000 }

    /// Oldest first.
    func forEach(where condition: SQL, _ visit: (AuthorizationRecord) throws -> Void) throws {
        var last = ""
        var count = 0
        while true {
            let page = try db.authorizations(where: "\(condition) AND id > \(last) ORDER BY id LIMIT 1000")
            guard let end = page.last else { return }
            last = end.id.description
            count = count + page.count
            guard count <= Self.maximumWalked else {
                throw Problem(
                    .tooLarge,
                    "This covers more than \(Self.maximumWalked) payments. Choose fewer cards or a shorter period.")
            }
            try page.forEach(visit)
        }
    }

    func presented(_ record: AuthorizationRecord) throws -> CardAuthorization {
        let life = record.life
        let minor =
            life.used > 0
            ? life.used : record.state == .refund ? life.refunded : life.authorized > 0 ? life.authorized : record.asked
        return try CardAuthorization(
            id: record.id, card: record.card,
            cardLabel: db.value("SELECT label FROM cards WHERE id = \(record.card)") ?? "",
            holder: db.person(record.holder),
            state: record.state, amount: money(minor), held: money(life.held), captured: money(life.captured),
            refunded: money(life.refunded),
            merchantAmount: record.merchantAmount, channel: record.channel, merchant: record.merchant,
            decline: record.refusal.map(presented),
            createdAt: record.createdAt, receipt: record.lacksReceipt ? .missing : record.receipt, note: record.note,
            category: record.category, categoryName: record.category.map { try db.category($0).name })
    }

    func presented(_ refusal: CardRefusal) throws -> CardDecline {
        try presented(refusal, in: language)
    }

    package func presented(_ refusal: CardRefusal, in language: Language) throws -> CardDecline {
        let person = try refusal.setBy.flatMap(db.person)
        let rule = language.explanation(of: refusal.rule, per: refusal.period, refusal.scope)
        let author = refusal.role.map {
            language(Message("Set by \(person?.name ?? language(Message("Someone"))) as \(language.name(of: $0))."))
        }
        return CardDecline(
            rule: refusal.rule, period: refusal.period, role: refusal.role, setBy: person,
            explanation: [rule, author].compactMap { $0 }.joined(separator: " "), scope: refusal.scope)
    }
}
