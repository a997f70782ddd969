import CollettaAPI
import Formats
import Markup
import Networking

struct OfficePayoutsPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/office/payouts") { page in
            let expected = Money(minor: try page.number("expected"), currency: page.visit.installation.currency)
            let batch = try await page.send(
                CreatePayoutBatch(
                    sendToFio: page.isChecked("fio"), expectedTotal: expected, newestSeen: ID(page.text("newest"))))
            return page.redirect(to: "/office/payouts/\(batch.id)")
        }
    }

    func show() async throws -> HTTPResponse {
        let (books, batches) = try await (send(GetBooks()), send(ListPayoutBatches(cursor: cursor)))
        let requested = try await send(ListPayouts(state: .requested, limit: 100)).items
        let refunds = try await send(ListOwedRefunds(limit: 100)).items.filter(\.isPayable).map { refund -> HTML in
            """
            \(Icon.back)<div>\(link(t("Refund of a gift"), to: "/office/refunds"))\(small: dotted(date(refund.createdAt), refund.name))</div>\
            <span class="money">\(t.spell(refund.amount, exact: true))</span>
            """
        }
        let hasFio = try await send(ListProviders()).items.contains { $0.name == .fio && $0.isSetUp }
        let total = ["expected": String(books.payoutsWaiting.minor), "newest": requested.first?.id.description ?? ""]
        let buttons = actions([
            form("/office/payouts").button(t("Make a batch of \(books.payoutsWaiting)"), .primary, sending: total),
            hasFio
                ? form("/office/payouts", name: "fio").button(
                    t("Send them to Fio"), .secondary, sending: total.merging(["fio": "on"]) { $1 }) : nil,
        ])
        let waiting: HTML =
            requested.isEmpty && refunds.isEmpty
            ? empty(
                .check, t("Nothing is waiting"),
                t("Members' requests, and refunds to known accounts, would be listed here."), overviewButton)
            : section(
                t("Waiting"),
                "\(rows(requested.map(row) + refunds))\(if: isOperator && books.payoutsWaiting.minor > 0, buttons)")
        let lines = batches.items.map { batch -> HTML in
            """
            \(Icon.list)<div>\(link(moment(batch.createdAt), to: "/office/payouts/\(batch.id)"))\
            \(small: t("\(batch.count) payout|\(batch.count) payouts"))\(stateBadge(of: batch))</div>\
            <span class="money">\(t.spell(batch.total, exact: true))</span>
            """
        }
        return office(
            .payouts,
            lead: t("Check each request, make a batch, and give it to your bank. The next statement settles it."),
            "\(cashWarning(books))\(waiting)\(if: !lines.isEmpty, section(t("Batches"), "\(rows(lines))\(more(batches.next))"))"
        )
    }
}

struct BatchPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/office/payouts/{id}") {
            try await $0.sendAndReturn(UpdatePayoutBatch(id: $0.id(), state: $0.choice("state")))
        }
        routes.page("/office/payouts/{id}/file") { page in
            let reference = try await page.send(GetPayoutBatch(id: page.id())).reference
            return page.attachment(
                try await page.send(DownloadPayoutBatch(id: page.id())), named: "payouts-\(reference).xml")
        }
    }

    func show() async throws -> HTTPResponse {
        let batch = try await send(GetPayoutBatch(id: id()))
        let payouts = try await send(ListPayouts(batch: batch.id, limit: 100, cursor: cursor))
        let figures = tiles([
            (t("Total"), t.spell(batch.total, exact: true)),
            (t("Not settled yet"), t.spell(batch.outstanding, exact: true)),
            (t("Payouts"), t.spell(batch.count)),
        ])
        return office(
            .payouts, title: t("Batch \(batch.reference.inGroupsOfFour)"),
            """
            <div class="stack" id="batch"\(if: batch.state == .sending, #" data-refresh="2""#)>\(nextStep(for: batch))</div>\
            \(figures)\(rows(payouts.items.map(row)))\(more(payouts.next))
            """)
    }

    private func nextStep(for batch: PayoutBatch) -> HTML {
        guard batch.outstanding.minor > 0 else { return notice(.success, t("Nothing of this batch is outstanding.")) }
        let path = "/office/payouts/\(batch.id)"
        func turn(_ label: String, _ state: PayoutBatch.State) -> HTML {
            form(path, name: state.rawValue).button(label, .secondary, sending: ["state": state.rawValue])
        }
        let (tone, words, buttons): (Tone, String, [HTML?]) =
            switch batch.state {
            case .file:
                (
                    .info,
                    t(
                        "Upload the file in your internet banking, once. If the bank refuses a payout, open it here and reject it."
                    ),
                    [button(t("Download the file"), to: Link(path + "/file"), icon: .download)]
                )
            case .sending: (.info, t("It is being sent to Fio."), [])
            case .sent: (.success, t("Fio has it. Confirm it in your internet banking."), [])
            case .refused:
                (
                    .error, t("Fio did not take it. Nothing was paid."),
                    [turn(t("Send it again"), .sending), turn(t("Make it a file"), .file)]
                )
            case .unknown:
                (
                    .warning, t("Fio's answer was lost. Look in your internet banking whether this batch is there."),
                    [turn(t("It is there"), .sent), turn(t("It is not there"), .refused)]
                )
            }
        return "\(notice(tone, words))\(small: batch.note)\(if: isOperator, actions(buttons))"
    }
}

extension Screen {
    func cashWarning(_ books: Books) -> HTML? {
        let due = Money(minor: books.payoutsWaiting.minor + books.payoutsUnderWay.minor, currency: books.bank.currency)
        guard due.minor > 0, due.minor > books.bank.minor else { return nil }
        return notice(
            .warning,
            t("Payouts of \(due) are due, but the bank account holds only \(books.bank). Move money there first."))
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
