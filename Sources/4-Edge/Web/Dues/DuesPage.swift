import Addresses
import CollettaAPI
import Formats
import Languages
import Markup
import Networking

/// Who has paid, and the ways to remind the others.
final class DuesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<DuesPage>) {
        routes.page(.officeDues(.parameter))
        routes.action(.officeDuesReminders(.parameter)) {
            $0.redirect(to: .officeDues($0.id()), after: try await $0.send(RemindOfDues(id: $0.id())))
        }
        routes.action(.officeDuesDelete(.parameter)) { page in
            try await page.send(DeleteDues(id: page.id()))
            return page.redirect(to: .officeDues)
        }
        routes.page(.officeDuesLetters(.parameter)) { page in
            let letters = GetDuesLetters(
                id: page.id(), unreached: page.visit.query["to"] == "unreached",
                part: page.visit.query["part"].flatMap { Int($0) })
            return page.attachment(try await page.send(letters), named: "letters.pdf")
        }
    }

    func show() async throws -> HTTPResponse {
        let dues = try await send(GetDues(id: id()))
        let showsOpen = visit.query["show"] == "open"
        let charges = try await send(ListCharges(id: dues.id, open: showsOpen, limit: 100, cursor: cursor))
        let path = Link.officeDues(dues.id)
        let views = segments(
            t("Show"), [(t("All"), path, !showsOpen), (t("Not paid"), path.with(["show": "open"]), showsOpen)])
        let byName = Dictionary(grouping: charges.items) { $0.person.name }
        let cells = charges.items.map { charge -> [HTML] in
            let hasNamesake = (byName[charge.person.name]?.count ?? 0) > 1
            let detail: String? = hasNamesake ? charge.person.detail : nil
            return [
                "\(link(charge.person.name, to: .officePerson(charge.person.id)))\(small: detail)",
                "\(badge(of: charge))\(small: charge.remindedOn.map { t("Mailed on \($0)") })",
                "\(charge.reference.inGroupsOfFour)", exact(charge.amount), exact(charge.paid),
            ]
        }
        let figures = tiles([
            (t("Have paid"), t("\(dues.settled) of \(dues.people)")), (t("Asked"), t.spell(dues.asked)),
            (t("Paid in"), t.spell(dues.paid)),
        ])
        let withdrawing = form(.officeDuesDelete(dues.id)).confirmation(
            t("Withdraw these dues"), effect: t("Nobody is asked for them any more."), answer: t("Withdraw them"))
        let mayRemind = isOperator && dues.settled < dues.people
        var advice: HTML?
        if mayRemind { advice = try await adviceBeforeReminding(of: dues, charges: charges.items) }
        return office(
            .dues, title: dues.title, lead: t("Due on \(dues.dueOn)."),
            """
            \(mailingNotice)\
            \(figures)\
            \(advice)\
            \(if: mayRemind, reminders(of: dues))\
            \(searchForm(.officePeople, placeholder: t("Name or IBAN"), isLive: false))\
            \(actions([views]))\
            \(if: !cells.isEmpty, table([t("Full name"), t("State"), t("Reference"), t("Asked"), t("Paid in")], amountColumns: 3...4, cells))\
            \(more(charges.next))\
            \(if: isOperator && dues.paid.minor == 0, withdrawing)
            """)
    }

    private func adviceBeforeReminding(of dues: Dues, charges: [Charge]) async throws -> HTML {
        let waiting = try await send(ListBankLines(waiting: true, limit: 1)).items
        let unassigned = warning(
            t("Bank lines still wait. Some of these people may have paid already."),
            remedy: t("See the waiting lines"), at: .officeLines)
        let isNew = dues.paid.minor == 0 && mailingNotice == nil && charges.allSatisfy { $0.remindedOn == nil }
        let untold = notice(.info, t("Nobody is told of these dues until you mail them or send letters."))
        let sendsMail = visit.installation.sendsMail || visit.installation.isSandbox
        let unpaid = dues.people - dues.settled
        let effect = t(
            "Not paid, by the statements booked so far: \(unpaid). The mail goes out at once to those with an e-mail address."
        )
        return """
            \(if: isNew, untold)\
            \(if: !waiting.isEmpty, unassigned)\
            \(if: sendsMail, "<p>\(effect)</p>")
            """
    }

    private func reminders(of dues: Dues) -> HTML {
        let letters = Link.officeDuesLetters(dues.id)
        let sendsMail = visit.installation.sendsMail || visit.installation.isSandbox
        let mail = form(.officeDuesReminders(dues.id)).button(t("Mail those who have not paid"), .primary, icon: .mail)
        let unreached = visit.query["unreached"].flatMap { Int($0) }.map { min($0, dues.people) } ?? 0
        return actions(
            [sendsMail ? mail : nil]
                + letterButtons(t("Letters to print"), count: dues.people - dues.settled, to: letters)
                + letterButtons(
                    t("Letters to those without e-mail"), count: max(unreached, 0),
                    to: letters.with(["to": "unreached"])))
    }
}

extension Screen {
    func badge(of charge: Charge) -> HTML {
        if charge.amount.minor == 0 { return badge(t("Exempt")) }
        if charge.paid == charge.amount { return badge(t("Paid in full"), .success) }
        if charge.paid.minor > 0 { return badge(t("Partly paid"), .warning) }
        return today > charge.dueOn ? badge(t("Overdue"), .warning) : badge(t("Not paid"))
    }

    func progress(of charge: Charge) -> String {
        dotted(t("\(charge.paid) of \(charge.amount)"), t("due on \(charge.dueOn)"))
    }
}

extension Link {
    static func officeDues(_ id: ID<Dues>) -> Link { Link(path: "/office/dues/\(id)") }
    fileprivate static func officeDuesReminders(_ id: ID<Dues>) -> Link { Link(path: "/office/dues/\(id)/reminders") }
    fileprivate static func officeDuesDelete(_ id: ID<Dues>) -> Link { Link(path: "/office/dues/\(id)/delete") }
    fileprivate static func officeDuesLetters(_ id: ID<Dues>) -> Link { Link(path: "/office/dues/\(id)/letters.pdf") }
}
