import CollettaAPI
import Markup
import Networking

struct StatementsPage: Screen {
    let visit: Visit

    private static let path = "/office/statements"

    static func routes(_ routes: inout Routes<Self>) {
        routes.form(path, fileBytes: UploadStatement.maximumFileBytes) { try await $0.upload() }
        routes.page("/office/play-statement") {
            $0.attachment(try await $0.send(GetSandboxStatement()), named: "play-statement.xml")
        }
    }

    func show() async throws -> HTTPResponse {
        let statements = try await send(ListStatements(cursor: cursor))
        let form = form(Self.path)
        let hint = t(
            "Your bank's export as camt XML, MT940, CSV or Fio JSON, or a ZIP of those. You see a preview before anything is booked."
        )
        let play = button(
            t("Download a play statement"), to: Link("/office/play-statement"), .secondary, icon: .download)
        let buttons = actions([
            form.submit(t("Upload and preview"), icon: .upload), visit.installation.isSandbox ? play : nil,
        ])
        let lines = statements.items.map { statement -> HTML in
            let count = statement.lineCount
            return """
                \(Icon.bank)<div>\(link(statement.fileName ?? t("Statement"), to: "\(Self.path)/\(statement.id)"))\
                \(small: dotted(moment(statement.createdAt), t("\(count) line|\(count) lines")))</div>\
                \(stateBadge(of: statement))
                """
        }
        return office(
            .statements, lead: t("The same or an overlapping statement books nothing twice."),
            """
            \(if: isOperator, form.wrap("\(form.file(t("Statement file"), accept: "", hint: hint))\(buttons)"))\
            \(if: !lines.isEmpty, section(t("Uploaded so far"), "\(rows(lines))\(more(statements.next))"))
            """)
    }

    private func upload() async throws -> HTTPResponse {
        guard let file = file("file") else { throw Problem.required("file") }
        return redirect(
            to: "\(Self.path)/\(try await send(UploadStatement(file: file.content, fileName: file.fileName)).id)")
    }

    private func stateBadge(of statement: StatementImport) -> HTML {
        switch statement.state {
        case .unclear: badge(t("Needs an answer"), .warning)
        case .preview: badge(t("Not confirmed"), .warning)
        case .booking: badge(t("Being booked"), .info)
        case .booked:
            statement.warnings.isEmpty ? badge(t("Booked"), .success) : badge(t("Booked, with warnings"), .warning)
        }
    }
}

struct StatementPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/office/statements/{id}") { try await $0.sendAndReturn(ConfirmStatement(id: $0.id())) }
        routes.action("/office/statements/{id}/layout") {
            try await $0.sendAndReturn(ChooseStatementLayout(id: $0.id(), layout: $0.chosenLayout()))
        }
        routes.action("/office/statements/{id}/discard") { page in
            try await page.send(DiscardStatement(id: page.id()))
            return page.redirect(to: "/office/statements")
        }
    }

    func show() async throws -> HTTPResponse {
        let statement = try await send(GetStatement(id: id()))
        let tallies = tiles(
            statement.tallies.map { ("\(name(of: $0.verdict)) (\(t.spell($0.count)))", t.spell($0.total, exact: true)) }
        )
        let lines = statement.lines.map { line -> [HTML] in
            [
                "\(line.name ?? t("No name"))\(small: line.text)", "<time>\(t.spell(line.day))</time>",
                "\(badge(name(of: line.verdict), tone(of: line.verdict)))\(small: line.destination)",
                signed(line.amount),
            ]
        }
        let cut =
            statement.state != .booking && statement.lineCount > lines.count
            ? t("The first \(lines.count) of \(statement.lineCount) lines are shown.") : nil
        return office(
            .statements, title: statement.fileName ?? t("Statement"),
            """
            \(status(of: statement))\(statement.warnings.map { notice(.warning, $0) })\(if: !lines.isEmpty, tallies)\
            \(isOperator ? statement.table.map { layoutForm(for: $0, at: "/office/statements/\(statement.id)/layout") } : nil)\
            \(decision(on: statement))\
            \(if: !lines.isEmpty, table([t("Who"), t("Date"), t("Booked as"), t("Amount")], amountColumns: 3...3, lines))\
            \(small: cut)
            """)
    }

    private func status(of statement: StatementImport) -> HTML {
        let isNew = statement.tallies.contains { $0.verdict != .alreadyBooked && $0.verdict != .beforeStartDate }
        switch statement.state {
        case .unclear: return ""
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
        let path = "/office/statements/\(statement.id)"
        guard statement.state == .preview || statement.state == .unclear else {
            let hasWaiting = statement.tallies.contains { $0.verdict == .unmatched || $0.verdict == .doubtful }
            return hasWaiting ? actions([button(t("See the waiting lines"), to: Link("/office/lines"))]) : nil
        }
        guard isOperator else { return nil }
        return actions([
            statement.state == .preview ? form(path).button(t("Confirm and book"), .primary) : nil,
            form(path + "/discard").button(t("Discard"), .secondary),
        ])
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
        case .doubtful: t("Perhaps a repeat")
        case .alreadyBooked: t("Already booked")
        case .beforeStartDate: t("Before the start date")
        }
    }

    private func tone(of verdict: StatementImport.Verdict) -> Tone {
        switch verdict {
        case .gift, .topUp, .refundPayment, .payout, .providerPayout: .success
        case .returned, .payoutReturned, .unmatched, .doubtful: .warning
        case .alreadyBooked, .beforeStartDate: .plain
        }
    }
}
