import Addresses
import CollettaAPI
import Markup
import Networking

final class MyGiftsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<MyGiftsPage>) { routes.page(.myGifts) }

    func show() async throws -> HTTPResponse {
        let me = try member()
        let gifts = try await send(ListMyGifts(cursor: cursor))
        let issued = try await send(ListMyDonationReceipts()).items.map { row($0, isForStaff: false) }
        let donations: HTML? = issued.isEmpty ? nil : section(t("Donation receipts"), rows(issued))
        let lastYear = today.parts.year
        let years = (min(me.createdAt.day(in: visit.zone).parts.year, lastYear)...lastYear).suffix(6).reversed()
        let receipts = years.map {
            button(t("Receipt for \(String($0))"), to: .yearlyReceipt(String($0)), .small, icon: .print)
        }
        func line(_ gift: Gift) -> HTML {
            """
            \([.bank: Icon.bank, .card: .card, .bitcoin: .bitcoin][gift.method] ?? .gift)<div>\(link(title(of: gift.pot), to: .gift(gift.id)))\
            \(small: dotted(name(of: gift.method), gift.card?.monthly == .active || gift.isStandingOrder == true ? t("Monthly") : nil, gift.anonymous ? t("Anonymous") : nil))\
            </div>\(sum(of: gift))
            """
        }
        let list =
            gifts.items.isEmpty
            ? empty(.gift, t("No gifts yet"), t("What you give is listed here, with receipts."), browseButton)
            : byDay(gifts.items, day: { ($0.paidAt ?? $0.createdAt).day(in: visit.zone) }, list: { rows($0.map(line)) })
        return document(
            t("My gifts"), tab: .profile, width: .medium,
            "\(heading(t("My gifts"), back: (t("Profile"), Link.ownProfile), actions: gifts.items.isEmpty ? [] : receipts))\(donations)\(list)\(more(gifts.next))"
        )
    }
}

final class PotGiftsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PotGiftsPage>) {
        routes.page(.potGifts(.parameter))
        routes.action(.potGiftRefund(.parameter, .parameter("gift"))) { page in
            try await page.send(RefundGift(id: page.id("gift"), amount: page.amount("amount")))
            return page.redirect(to: .potGifts(page.id()), .refunded)
        }
        routes.action(.potPledgeDismiss(.parameter, .parameter("gift"))) {
            try await $0.sendAndReturn(DismissPledge(id: $0.id(), pledge: $0.id("gift")))
        }
        routes.action(.potGiftVoid(.parameter, .parameter("gift"))) {
            try await $0.sendAndReturn(VoidRecordedGift(id: $0.id("gift")))
        }
    }

    func show() async throws -> HTTPResponse {
        let pot = try await send(GetPot(id: id()))
        let path = Link.potGifts(pot.id)
        let gifts = try await send(ListPotGifts(id: pot.id, cursor: cursor))
        let mayRefund = pot.mayManage == true || isOperator
        let pledges = isMine(pot) && cursor == nil ? try await send(ListPledges(id: pot.id, limit: 100)).items : []
        let lines =
            pledges.map { "\(row($0))\(dismissal($0))" as HTML }
            + gifts.items.map { "\(row($0))\(if: mayRefund && $0.state == .paid, refund($0))" as HTML }
        let give = pot.takesGifts ? button(t("Give"), to: .potGive(pot.id)) : browseButton
        let list =
            lines.isEmpty
            ? empty(.gift, t("No gifts yet"), t("Gifts are listed here once their money has arrived."), give)
            : rows(lines)
        return document(
            t("Gifts"), width: .medium,
            "\(heading(t("Gifts"), back: (pot.title, Link.pot(pot.id))))\(list)\(more(gifts.next, at: path))")
    }

    private func dismissal(_ pledge: Gift) -> HTML {
        form(.potPledgeDismiss(pledge.pot.id, pledge.id)).confirmation(
            t("Not meant seriously?"), effect: t("It no longer shows. Its money still counts if it comes."),
            answer: t("Hide this pledge"), isDangerous: false)
    }

    private func refund(_ gift: Gift) -> HTML {
        let form = form(.potGiftRefund(gift.pot.id, gift.id), ["cursor": cursor])
        let amount = form.amount("amount", t("Amount to refund"), value: gift.kept)
        let refund = form.disclosure(t("Refund"), "\(amount)\(form.submit(t("Refund this gift"), .danger))")
        guard isOperator, gift.method == .cash || gift.method == .allotment, gift.refunded.minor == 0 else {
            return refund
        }
        let void = self.form(.potGiftVoid(gift.pot.id, gift.id))
        return "\(refund)\(void.disclosure(t("Recorded by mistake?"), void.submit(t("Undo"), .danger)))"
    }
}

extension Link {
    static func potGifts(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/gifts") }
    fileprivate static func potGiftRefund(_ id: ID<Pot>, _ gift: ID<Gift>) -> Link {
        Link(path: "/p/\(id)/gifts/\(gift)/refund")
    }
    fileprivate static func potPledgeDismiss(_ id: ID<Pot>, _ gift: ID<Gift>) -> Link {
        Link(path: "/p/\(id)/gifts/\(gift)/dismiss")
    }
    fileprivate static func potGiftVoid(_ id: ID<Pot>, _ gift: ID<Gift>) -> Link {
        Link(path: "/p/\(id)/gifts/\(gift)/void")
    }
}
