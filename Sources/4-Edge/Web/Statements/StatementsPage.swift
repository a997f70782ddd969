import Addresses
import CollettaAPI
import Markup
import Networking

final class StatementsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<StatementsPage>) {
        routes.form(.officeStatements, fileBytes: UploadStatement.maximumFileBytes) { try await $0.upload() }
        routes.action(.officeStatementsQuietDays) { page in
            guard let from: Day = try page.value("from"), let through: Day = try page.value("through") else {
                throw Problem.required("from")
            }
            return try await page.sendAndReturn(
                DeclareQuietDays(from: from, through: through, account: page.queried("account")))
        }
        routes.page(.officePlayStatement) {
            $0.attachment(try await $0.send(GetSandboxStatement()), named: "play-statement.xml")
        }
    }

    func show() async throws -> HTTPResponse {
        let statements = try await send(ListStatements(cursor: cursor))
        let accounts = try await send(ListBankAccounts()).items
        let chosen: ID<ClubAccount>? = try queried("account")
        let coverage = cursor == nil ? coverageSection(try await send(GetBankCoverage(account: chosen))) : nil
        let views = segments(
            t("Account"),
            accounts.map {
                (
                    $0.name, Link.officeStatements.with(["account": "\($0.id)"]),
                    chosen == nil ? $0.isMain : $0.id == chosen
                )
            })
        let form = form(.officeStatements)
        let hint = t(
            "Your bank's export as camt, MT940, OFX, CSV, Excel or another format of statements, or a ZIP of those. You see a preview before anything is booked."
        )
        let options = [("", t("The one that the file names"))] + accounts.map { ("\($0.id)", $0.name) }
        let account = accounts.count > 1 ? form.select("account", t("Account"), options) : nil
        let play = button(
            t("Download a play statement"), to: .officePlayStatement, .secondary, icon: .download)
        let buttons = actions([
            form.submit(t("Upload and preview"), icon: .upload), visit.installation.isSandbox ? play : nil,
        ])
        let lines = statements.items.map { statement -> HTML in
            let count = statement.lineCount
            let account = accounts.count > 1 ? accounts.first { $0.id == statement.account }?.name : nil
            return """
                \(Icon.bank)<div>\(link(statement.fileName ?? t("Statement"), to: .officeStatement(statement.id)))\
                \(small: dotted(account, moment(statement.createdAt), t("\(count) line|\(count) lines")))</div>\
                \(stateBadge(of: statement))
                """
        }
        return office(
            .statements, lead: t("The same or an overlapping statement books nothing twice."),
            """
            \(if: isOperator, form.wrap("\(form.file(t("Statement file"), accept: "", hint: hint))\(account)\(buttons)"))\
            \(if: accounts.count > 1, actions([views]))\
            \(coverage)\
            \(if: !lines.isEmpty, section(t("Uploaded so far"), "\(rows(lines))\(more(statements.next))"))
            """)
    }

    private func upload() async throws -> HTTPResponse {
        guard let file = file("file") else { throw Problem.required("file") }
        let upload = UploadStatement(
            file: file.content, fileName: file.fileName, account: optional("account").map(ID.init))
        return redirect(to: .officeStatement(try await send(upload).id))
    }

    private func stateBadge(of statement: StatementImport) -> HTML {
        switch statement.state {
        case .unclear: badge(t("Needs an answer"), .warning)
        case .preview: badge(t("Not confirmed"), .warning)
        case .booking: badge(t("Being booked"), .info)
        case .undoing: badge(t("Being undone"), .info)
        case .undone: badge(t("Undone"))
        case .failed: badge(t("Needs a look"), .error)
        case .booked:
            statement.warnings.isEmpty ? badge(t("Booked"), .success) : badge(t("Booked, with warnings"), .warning)
        }
    }
}

extension Link {
    static let officeStatementsQuietDays = Link(path: "/office/statements/quiet-days")
    fileprivate static let officePlayStatement = Link(path: "/office/play-statement")
}
