import Addresses
import CollettaAPI
import Markup
import Networking

final class StatementPage: Screen, Routed {
    static func routes(_ routes: inout Routes<StatementPage>) {
        routes.form(.officeStatement(.parameter)) {
            try await $0.sendAndReturn(ConfirmStatement(id: $0.id(), anyway: $0.isChecked("anyway")))
        }
        routes.action(.officeStatementUndo(.parameter)) {
            try await $0.sendAndReturn(ReverseStatement(id: $0.id(), isCorrection: $0.isChecked("isCorrection")))
        }
        routes.action(.officeStatementCopy(.parameter)) { page in
            let copy = try await page.send(CopyStatement(id: page.id(), account: ID(page.text("account"))))
            if page.isChecked("replaces") { try await page.send(DiscardStatement(id: page.id())) }
            return page.redirect(to: .officeStatement(copy.id))
        }
        routes.page(.officeStatementFile(.parameter)) { page in
            let name = try await page.send(GetStatement(id: page.id())).fileName ?? "statement"
            let plain = name.map { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") ? $0 : "-" }
            return page.attachment(try await page.send(GetStatementFile(id: page.id())), named: String(plain))
        }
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
        let accounts = try await send(ListBankAccounts()).items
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
        let account = accounts.count > 1 ? accounts.first { $0.id == statement.account } : nil
        let lead = dotted(account?.name, asksLayout ? nil : period(of: statement))
        return office(
            .statements, title: statement.fileName ?? t("Statement"),
            lead: lead.isEmpty ? nil : lead,
            """
            \(status(of: statement))\
            \(isQuestioned ? decision(on: statement) : nil)\
            \(if: isPaidTwice, notice(.error, t("A payout seems to have left the bank twice.")))\
            \(if: warns, notice(.warning, statement.warnings.joined(separator: " ")))\
            \(if: !lines.isEmpty && !asksLayout, tallies)\
            \(asksLayout ? layout : nil)\
            \(isQuestioned ? nil : decision(on: statement))\
            \(asksLayout ? nil : layout)\
            \(files(of: statement, accounts: accounts))\
            \(if: !lines.isEmpty, table([t("Who"), t("Date"), t("Booked as"), t("Amount")], amountColumns: 3...3, lines))\
            \(small: cut)
            """)
    }

    /// Known only where all its lines are listed.
    private func period(of statement: StatementImport) -> String? {
        let days = statement.lines.map(\.day)
        guard days.count == statement.lineCount, let first = days.min(), let last = days.max() else { return nil }
        return first == last ? t.spell(first) : t("From \(first) to \(last)")
    }

    /// Its file, and the other accounts that the file is or may be of.
    private func files(of statement: StatementImport, accounts: [ClubAccount]) -> HTML {
        let mayBeAnothers = statement.state == .unclear && statement.table?.question == nil
        let copies = accounts.filter { $0.id != statement.account && isOperator }.map { account -> HTML? in
            let form = form(.officeStatementCopy(statement.id), name: "\(account.id)")
            let values = ["account": "\(account.id)"]
            if statement.otherAccounts?.contains(account.id) == true {
                return form.button(t("Preview its statements of \(account.name)"), .secondary, sending: values)
            }
            return mayBeAnothers
                ? form.button(
                    t("It is of \(account.name)"), .secondary, sending: values.merging(["replaces": "on"]) { $1 }) : nil
        }
        let download = button(t("Download the file"), to: .officeStatementFile(statement.id), .quiet, icon: .download)
        return actions(copies + [statement.hasFile == true ? download : nil])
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
            let form = form(.officeStatementUndo(statement.id))
            let effect = t(
                "Its lines leave the books by opposite entries, with the gifts and payouts that they booked.")
            let correction =
                visit.problem?.field == "isCorrection"
                ? form.checkbox("isCorrection", t("Correct the closed year")) : nil
            let undo = form.disclosure(
                t("Undo this statement"), isDangerous: true,
                "<p>\(effect)</p>\(correction)\(form.submit(t("Undo it"), .danger))")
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
        case .dues: t("Dues")
        case .move: t("Between our accounts")
        case .rule: t("By a rule")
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
        case .gift, .topUp, .refundPayment, .payout, .providerPayout, .dues, .move, .rule: .success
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
    fileprivate static func officeStatementFile(_ id: ID<StatementImport>) -> Link {
        Link(path: "/office/statements/\(id)/file")
    }
    fileprivate static func officeStatementCopy(_ id: ID<StatementImport>) -> Link {
        Link(path: "/office/statements/\(id)/copy")
    }
    fileprivate static func officeStatementLayout(_ id: ID<StatementImport>) -> Link {
        Link(path: "/office/statements/\(id)/layout")
    }
    fileprivate static func officeStatementDiscard(_ id: ID<StatementImport>) -> Link {
        Link(path: "/office/statements/\(id)/discard")
    }
}
