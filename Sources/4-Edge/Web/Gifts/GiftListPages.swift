import CollettaAPI
import Markup
import Networking

struct MyGiftsPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) { routes.page("/gifts") }

    func show() async throws -> HTTPResponse {
        let (me, gifts) = try await (member(), send(ListMyGifts(cursor: cursor)))
        let lastYear = today.parts.year
        let years = (min(me.createdAt.day(in: visit.zone).parts.year, lastYear)...lastYear).suffix(6).reversed()
        let receipts = years.map {
            button(t("Receipt for \(String($0))"), to: Link("/receipts/\($0)"), .small, icon: .print)
        }
        let lines = gifts.items.map { gift -> HTML in
            """
            \([.bank: Icon.bank, .card: .card, .bitcoin: .bitcoin][gift.method] ?? .gift)<div>\(link(title(of: gift.pot), to: "/gifts/\(gift.id)"))\
            \(small: dotted(date(gift.paidAt ?? gift.createdAt), name(of: gift.method), gift.card?.monthly == .active ? t("Monthly") : nil, gift.anonymous ? t("Anonymous") : nil))\
            </div>\(sum(of: gift))
            """
        }
        let list =
            lines.isEmpty
            ? empty(.gift, t("No gifts yet"), t("What you give is listed here, with receipts."), browseButton)
            : rows(lines)
        return document(
            t("My gifts"), tab: .profile, width: .medium,
            "\(heading(t("My gifts"), back: (t("Profile"), "/profile"), actions: lines.isEmpty ? [] : receipts))\(list)\(more(gifts.next))"
        )
    }
}

struct PotGiftsPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.page("/p/{id}/gifts")
        routes.action("/p/{id}/gifts/{gift}/refund") { page in
            try await page.send(RefundGift(id: page.id("gift"), amount: page.amount("amount")))
            return page.redirect(to: "/p/\(page.id() as ID<Pot>)/gifts", .refunded)
        }
        routes.action("/p/{id}/gifts/{gift}/void") { try await $0.sendAndReturn(VoidRecordedGift(id: $0.id("gift"))) }
    }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        let (path, gifts) = ("/p/\(pot.id)/gifts", try await send(ListPotGifts(id: pot.id, cursor: cursor)))
        let mayRefund = pot.mayManage == true || isOperator
        let lines = gifts.items.map { "\(row($0))\(if: mayRefund && $0.state == .paid, refund($0, at: path))" as HTML }
        let give = pot.takesGifts ? button(t("Give"), to: Link("/p/\(pot.id)/give")) : browseButton
        let list =
            lines.isEmpty
            ? empty(.gift, t("No gifts yet"), t("Gifts are listed here once their money has arrived."), give)
            : rows(lines)
        return document(
            t("Gifts"), width: .medium,
            "\(heading(t("Gifts"), back: (pot.title, "/p/\(pot.id)")))\(list)\(more(gifts.next, at: path))")
    }

    private func refund(_ gift: Gift, at path: String) -> HTML {
        let form = form("\(path)/\(gift.id)/refund", ["cursor": cursor])
        let amount = form.amount("amount", t("Amount to refund"), value: gift.kept)
        let refund = form.disclosure(t("Refund"), "\(amount)\(form.submit(t("Refund this gift"), .danger))")
        guard isOperator, gift.method == .cash || gift.method == .allotment, gift.refunded.minor == 0 else {
            return refund
        }
        let void = self.form("\(path)/\(gift.id)/void")
        return "\(refund)\(void.disclosure(t("Recorded by mistake?"), void.submit(t("Undo"), .danger)))"
    }
}
