import Addresses
import CollettaAPI
import Markup
import Networking

final class OfficePayoutsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<OfficePayoutsPage>) {
        routes.form(.officePayouts) { page in
            let batch = try await page.send(
                CreatePayoutBatch(sendToFio: page.isChecked("fio"), selection: page.text("selection")))
            return page.redirect(to: .batch(batch.id))
        }
    }

    func show() async throws -> HTTPResponse {
        let books = try await send(GetBooks())
        let accounts = try await send(ListBankAccounts()).items
        let batches = try await send(ListPayoutBatches(cursor: cursor))
        let next = try await send(GetNextBatch())
        let hasFio = try await send(ListProviders()).items.contains { $0.name == .fio && $0.isSetUp }
        let nothing = empty(
            .check, t("Nothing is waiting"),
            t("Members' requests, and refunds to known accounts, would be listed here."), overviewButton)
        let waiting = next.total.minor > 0 ? nextBatch(next, hasFio: hasFio) : next.withheld.isEmpty ? nothing : ""
        let withheld = section(t("Held back"), rows(next.withheld.map(row)))
        let lines = batches.items.map { batch -> HTML in
            """
            \(Icon.list)<div>\(link(moment(batch.createdAt), to: .batch(batch.id)))\
            \(small: t("\(batch.count) payout|\(batch.count) payouts"))\(stateBadge(of: batch))</div>\
            <span class="money">\(t.spell(batch.total, exact: true))</span>
            """
        }
        return office(
            .payouts,
            lead: t("Check each request, make a batch, and give it to your bank. The next statement settles it."),
            "\(cashWarning(books, accounts: accounts))\(waiting)\(if: !next.withheld.isEmpty, withheld)\(if: !lines.isEmpty, section(t("Batches"), "\(rows(lines))\(more(batches.next))"))"
        )
    }

    private func nextBatch(_ next: NextBatch, hasFio: Bool) -> HTML {
        let seen = ["selection": next.selection]
        let toFio = form(.officePayouts, name: "fio").button(
            t("Send them to Fio"), .secondary, sending: seen.merging(["fio": "on"]) { $1 })
        let buttons = actions([
            form(.officePayouts).button(t("Make a batch of \(next.total)"), .primary, sending: seen),
            hasFio ? toFio : nil,
        ])
        let count = next.laterCount
        let later =
            count > 0
            ? t("\(count) more waits for the batch after this one.|\(count) more wait for the batch after this one.")
            : nil
        return section(
            t("Waiting"),
            "\(rows(next.payouts.map(row) + next.refunds.map(row)))\(small: later)\(if: isOperator, buttons)")
    }

    private func row(_ refund: Refund) -> HTML {
        """
        \(Icon.back)\
        <div>\(link(t("Refund of a gift"), to: .officeRefunds))\(small: dotted(date(refund.createdAt), refund.name))</div>\
        <span class="money">\(t.spell(refund.amount, exact: true))</span>
        """
    }

    private func row(_ withheld: NextBatch.Withheld) -> HTML {
        let title =
            withheld.payout.map { link($0.purpose, to: .payout($0.id)) }
            ?? link(t("Refund of a gift"), to: .officeRefunds)
        let amount = withheld.payout?.amount ?? withheld.refund?.amount
        return """
            \(Icon.warning)\
            <div>\
            \(title)\
            \(small: dotted(withheld.payout?.name ?? withheld.refund?.name, withheld.reason))\
            \(withheld.line.map { actions([button(t("See the bank line"), to: .officeLine($0), .small)]) })\
            </div>\
            <span class="money">\(amount.map { t.spell($0, exact: true) } ?? "")</span>
            """
    }
}

extension Screen {
    /// Payouts leave from the main account, so money in the others does not cover them.
    func cashWarning(_ books: Books, accounts: [ClubAccount]) -> HTML? {
        let balance = accounts.first(where: \.isMain)?.balance ?? books.bank
        let due = Money(minor: books.payoutsWaiting.minor + books.payoutsUnderWay.minor, currency: books.bank.currency)
        guard due.minor > 0, due.minor > balance.minor else { return nil }
        return notice(
            .warning,
            t("Payouts of \(due) are due, but the bank account holds only \(balance). Move money there first."))
    }

    fileprivate func stateBadge(of batch: PayoutBatch) -> HTML {
        guard batch.outstanding.minor > 0 else { return badge(t("Done"), .success) }
        return switch batch.state {
        case .file, .sending, .sent: badge(t("On its way"), .info)
        case .refused: badge(t("Refused"), .error)
        case .unknown: badge(t("Needs a look"), .warning)
        }
    }
}

extension Link {
    static let officePayouts = Link(path: "/office/payouts")
}
