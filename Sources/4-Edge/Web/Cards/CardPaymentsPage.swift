import Addresses
import CollettaAPI
import Markup
import Networking

final class CardPaymentsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<CardPaymentsPage>) {
        routes.form(.cardPayments) { page in
            let from: Day? = try page.value("from")
            let through: Day? = try page.value("through")
            return HTTPResponse(
                redirectingTo: page.scoped(.cardPayments).with([
                    "from": from?.description, "through": through?.description, "state": page.optional("state"),
                    "channel": page.optional("channel"),
                ]))
        }
        routes.page(.cardPaymentsCSV) { page in
            let export = ExportCardAuthorizations(
                card: page.cardID, group: page.groupID, organisation: page.organisationID, from: page.from,
                through: page.through, state: page.state,
                channel: page.channel)
            return page.attachment(try await page.send(export), named: "card-payments.csv")
        }
    }

    private var from: Day? { visit.query["from"].flatMap(Day.init) }
    private var through: Day? { visit.query["through"].flatMap(Day.init) }
    private var state: CardAuthorization.State? { visit.query["state"].flatMap(CardAuthorization.State.init) }
    private var channel: CardAuthorization.Channel? { visit.query["channel"].flatMap(CardAuthorization.Channel.init) }

    func show() async throws -> HTTPResponse {
        let payments = try await send(
            ListCardAuthorizations(
                card: cardID, group: groupID, organisation: organisationID, from: from, through: through, state: state,
                channel: channel, cursor: cursor))
        let statistics = try await send(
            GetCardStatistics(
                card: cardID, group: groupID, organisation: organisationID, from: from, through: through, state: state,
                channel: channel))
        let file = scoped(.cardPaymentsCSV).with([
            "from": from?.description, "through": through?.description, "state": state?.rawValue,
            "channel": channel?.rawValue,
        ])
        let listing: HTML = """
            \(list(payments.items, namingCards: cardID == nil))\(more(payments.next))\(actions([button(t("Download as CSV"), to: file, .small, icon: .download)]))
            """
        let nothing = empty(
            .card, t("No payments"), t("Payments are listed here as they are made, declined ones too."),
            button(t("Cards"), to: .cards, .secondary))
        return document(
            t("Card payments"), tab: .wallet, width: .medium,
            """
            \(heading(t("Card payments"), back: try await scopeLabel() ?? (t("Cards"), Link.cards)))\(filter)\
            \(if: statistics.total.minor > 0, charts(of: statistics))\(payments.items.isEmpty ? nothing : listing)
            """)
    }

    private var filter: HTML {
        let form = form(scoped(.cardPayments))
        let states = [
            ("", t("Any")), ("pending", t("Pending")), ("settled", t("Paid")), ("declined", t("Declined")),
            ("released", t("Released")), ("refund", t("Money back")),
        ]
        let channels = [("", t("Any"))] + CardAuthorization.Channel.allCases.map { ($0.rawValue, name(of: $0)) }
        return form.disclosure(
            from ?? through == nil && state == nil && channel == nil ? t("Filter") : t("Change the filter"),
            icon: .search,
            """
            <div class="pairs">\(form.input("from", t("First day"), type: "date", value: from?.description, isOptional: true))\
            \(form.input("through", t("Last day"), type: "date", value: through?.description, isOptional: true))\
            \(form.select("state", t("State"), states, value: state?.rawValue))\(form.select("channel", t("Way of paying"), channels, value: channel?.rawValue))</div>\
            \(form.submit(t("Show"), .secondary))
            """)
    }

    private func charts(of statistics: CardStatistics) -> HTML {
        let span = max(statistics.through.daysSince1970 - statistics.from.daysSince1970 + 1, 1)
        let top = statistics.days.map(\.amount.minor).max() ?? 1
        let bars = statistics.days.map { total -> HTML in
            let height = max(Int(Int128(total.amount.minor) * 200 / Int128(top)), 2)
            return """
                <rect x="\(10 * (total.day.daysSince1970 - statistics.from.daysSince1970) + 1)" y="\(200 - height)" width="8" height="\(height)">\
                <title>\(t.spell(total.day)): \(t.spell(total.amount, exact: true))</title></rect>
                """
        }
        let categories = statistics.categories.map {
            meter(
                $0.category.map { t.name(of: MerchantCategory($0)) } ?? t("Other"), t.spell($0.amount, exact: true),
                used: $0.amount.minor, of: statistics.total.minor)
        }
        let summary = t("\(statistics.total) was paid between \(statistics.from) and \(statistics.through).")
        return """
            <figure class="chart bars">\(small: summary)<svg viewBox="0 0 \(10 * span) 200" preserveAspectRatio="none" role="img" aria-label="\(summary)">\(bars)</svg>\
            <figcaption><span>\(t.spell(statistics.from))</span><span>\(t.spell(statistics.through))</span></figcaption></figure><div class="card">\(categories)</div>
            """
    }
}

extension Link {
    static let cardPayments = Link(path: "/card-payments")
    fileprivate static let cardPaymentsCSV = Link(path: "/card-payments.csv")
}
