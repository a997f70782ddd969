import Addresses
import CollettaAPI
import Markup
import Networking

final class StatementPage: Screen, Routed {
    static func routes(_ routes: inout Routes<StatementPage>) {
        routes.form(.officeStatement(.parameter)) {
            try await $0.sendAndReturn(ConfirmStatement(id: $0.id(), anyway: $0.isChecked("anyway")))
        }
        routes.action(.officeStatementUndo(.parameter)) { try await $0.sendAndReturn(ReverseStatement(id: $0.id())) }
        routes.action(.officeStatementLayout(.parameter)) {
            try await $0.sendAndReturn(ChooseStatementLayout(id: $0.id(), layout: $0.chosenLayout()))
        }
        routes.action(.officeStatementDiscard(.parameter)) { page in
            try await page.send(DiscardStatement(id: page.id()))
            return page.redirect(to: .officeStatements)
        }
    }

    func show() async throws -> HTTPResponse {
        let statement = try await send(GetStatement(id: id()))
        let tallies = tiles(
            statement.tallies.map { ("\(name(of: $0.verdict)) (\(t.spell($0.count)))", t.spell($0.total, exact: true)) }
        )
        let lines = (statement.state == .undone ? [] : statement.lines).map { line -> [HTML] in
            [
                "\(title(name: line.name, text: line.text))\(small: line.name == nil ? nil : line.text)",
                "<time>\(t.spell(line.day))</time>",
                "\(badge(name(of: line.verdict), tone(of: line.verdict)))\(small: line.destination)",
                signed(line.amount),
            ]
        }
        let cut =
            statement.state != .booking && !lines.isEmpty && statement.lineCount > lines.count
            ? t("The first \(lines.count) of \(statement.lineCount) lines are shown.") : nil
        let isUnconfirmed = statement.state == .preview || statement.state == .unclear
        let layout =
            isOperator && isUnconfirmed
            ? layoutForm(for: statement, at: .officeStatementLayout(statement.id)) : nil
        let asksLayout = statement.table?.question != nil
        let isQuestioned = statement.state == .unclear && !asksLayout
        let warns = statement.state != .undone && !statement.warnings.isEmpty
        let isPaidTwice = statement.state != .undone && statement.tallies.contains { $0.verdict == .paidTwice }
        return office(
            .statements, title: statement.fileName ?? t("Statement"),
            """
            \(status(of: statement))\
            \(isQuestioned ? decision(on: statement) : nil)\
            \(if: isPaidTwice, notice(.error, t("A payout seems to have left the bank twice.")))\
            \(if: warns, notice(.warning, statement.warnings.joined(separator: " ")))\
            \(if: !lines.isEmpty && !asksLayout, tallies)\
            \(asksLayout ? layout : nil)\
            \(isQuestioned ? nil : decision(on: statement))\
            \(asksLayout ? nil : layout)\
            \(if: !lines.isEmpty, table([t("Who"), t("Date"), t("Booked as"), t("Amount")], amountColumns: 3...3, lines))\
            \(small: cut)
            """)
    }

    private func status(of statement: StatementImport) -> HTML {
        let isNew = statement.tallies.contains { $0.verdict != .alreadyBooked && $0.verdict != .beforeStartDate }
        switch statement.state {
        case .unclear where statement.table?.question != nil: return ""
        case .unclear:
            let questions = (statement.questions ?? []).map { notice(.error, $0) }
            return "\(questions)<p>\(t("Nothing is booked yet. If it is the wrong file, discard it."))</p>"
        case .undoing:
            return
                #"<section class="card" id="import" data-refresh="2"><h2 data-announce>\#(t("Being undone"))</h2></section>"#
        case .undone:
            return notice(.success, t("The statement is undone. Lines that another statement lists too have stayed."))
        case .failed: return ""
        case .preview:
            return notice(
                .info,
                isNew
                    ? t("This is a preview. Nothing is booked until you confirm.")
                    : t("There is nothing new in this statement."))
        case .booked:
            return notice(
                .success, isNew ? t("The statement is booked.") : t("There was nothing new in this statement."))
        case .booking:
            return """
                <section class="card" id="import" data-refresh="2"><h2 data-announce>\(t("Being booked"))</h2>\
                <progress value="\(statement.linesDone)" max="\(max(statement.lineCount, 1))" \
                aria-label="\(t("Being booked"))"></progress>\
                \(small: t("\(statement.linesDone) of \(statement.lineCount) lines. You can leave this page."))\
                </section>
                """
        }
    }

    private func decision(on statement: StatementImport) -> HTML? {
        let path = Link.officeStatement(statement.id)
        let discard = form(.officeStatementDiscard(statement.id))
        switch statement.state {
        case .preview where isOperator:
            return actions([
                form(path).button(t("Confirm and book"), .primary), discard.button(t("Discard"), .secondary),
            ])
        case .unclear where isOperator && statement.table?.question == nil:
            let anyway = form(path).button(t("Book it all the same"), .secondary, sending: ["anyway": "on"])
            return actions([discard.button(t("Discard"), .primary), anyway])
        case .unclear where isOperator:
            return actions([discard.button(t("Discard"), .quiet)])
        case .failed where isOperator && statement.linesDone == 0:
            return actions([discard.button(t("Discard"), .secondary)])
        case .booked, .failed:
            let hasWaiting = statement.tallies.contains { [.unmatched, .doubtful, .paidTwice].contains($0.verdict) }
            let undo = form(.officeStatementUndo(statement.id)).confirmation(
                t("Undo this statement"),
                effect: t(
                    "Its lines leave the books by opposite entries, with the gifts and payouts that they booked."),
                answer: t("Undo it"))
            let mayUndo = isOperator && (statement.state == .booked || statement.linesDone > 0)
            return
                "\(if: hasWaiting, actions([button(t("See the waiting lines"), to: .officeLines)]))\(if: mayUndo, undo)"
        default: return nil
        }
    }

    private func name(of verdict: StatementImport.Verdict) -> String {
        switch verdict {
        case .gift: t("Gift")
        case .topUp: t("Top-up")
        case .refundPayment: t("Refund paid")
        case .payout: t("Payout")
        case .payoutReturned: t("Payout returned")
        case .providerPayout: t("From Stripe")
        case .returned: t("Too late: goes back")
        case .unmatched: t("Unmatched")
        case .paidTwice: t("Paid twice?")
        case .doubtful: t("Perhaps a repeat")
        case .alreadyBooked: t("Already booked")
        case .beforeStartDate: t("Before the start date")
        }
    }

    private func tone(of verdict: StatementImport.Verdict) -> Tone {
        switch verdict {
        case .gift, .topUp, .refundPayment, .payout, .providerPayout: .success
        case .returned, .payoutReturned, .unmatched, .doubtful: .warning
        case .paidTwice: .error
        case .alreadyBooked, .beforeStartDate: .plain
        }
    }
}

extension Link {
    static func officeStatement(_ id: ID<StatementImport>) -> Link { Link(path: "/office/statements/\(id)") }
    fileprivate static func officeStatementUndo(_ id: ID<StatementImport>) -> Link {
        Link(path: "/office/statements/\(id)/undo")
    }
    fileprivate static func officeStatementLayout(_ id: ID<StatementImport>) -> Link {
        Link(path: "/office/statements/\(id)/layout")
    }
    fileprivate static func officeStatementDiscard(_ id: ID<StatementImport>) -> Link {
        Link(path: "/office/statements/\(id)/discard")
    }
}
