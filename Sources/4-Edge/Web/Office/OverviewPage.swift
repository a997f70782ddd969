import Addresses
import CollettaAPI
import Markup
import Networking

final class OverviewPage: Screen, Routed {
    static func routes(_ routes: inout Routes<OverviewPage>) {
        routes.page(.office)
        routes.action(.officeVerify) { try await $0.show(after: $0.send(VerifyBooks())) }
    }

    func show() async throws -> HTTPResponse { try await show(after: nil) }

    private func show(after verification: Verification?) async throws -> HTTPResponse {
        let books = try await send(GetBooks())
        let site = try await send(GetSiteDetails())
        let account = try await send(GetSettings()).bankAccount
        let accounts = try await send(ListBankAccounts()).items
        let overdue = try await all(ListDues()).filter { $0.dueOn < today && $0.settled < $0.people }
        let closedYears = try await send(ListClosedYears()).items
        let isYearClosed = closedYears.contains { $0.through.adding(days: 1).parts.year > yearInHand }
        let stripe = try await send(ListProviders()).items.first { $0.name == .stripe }
        var operatorTasks: [HTML?] = []
        if isOperator {
            operatorTasks = try await [waitingClaimsItem(), missingReceiptsItem(of: .club), failingWebhookItem()]
            operatorTasks += try await connectionTasks()
            operatorTasks.append(backupItem(books.backups))
        }
        let toDo = tasks(
            books, stripe: stripe, operatorTasks: operatorTasks, lacksAddress: account.needsAddress, overdue: overdue,
            isYearClosed: isYearClosed, hasYear: accounts.contains { ($0.startDate?.parts.year ?? 0) <= yearInHand })
        let steps = isOperator ? firstSteps(try await send(GetFirstSteps()), hasContact: site.operators.isEmpty) : nil
        let search = searchForm(.officeLines, placeholder: t("Find a payment"), isLive: false)
        func tile(_ label: String, _ money: Money, always: Bool = true) -> (label: String, value: String)? {
            always || money.minor != 0 ? (label, t.spell(money, exact: true)) : nil
        }
        let held = tiles([
            tile(t("In the bank"), books.bank), tile(t("In the cash box"), books.cashBox),
            tile(t("At Stripe"), books.stripe, always: false), reported(by: stripe),
            tile(t("At card issuers"), books.issuers, always: false),
            tile(
                t("\(BitcoinPayment.coins(satoshis: max(books.satoshis, 0))) BTC, as booked"), books.bitcoin,
                always: false),
            books.inTransit.flatMap { tile(t("Between our accounts"), $0) },
            tile(t("Play money"), books.playMoney, always: false),
        ])
        let owed = tiles([
            tile(t("Wallets and campaigns"), books.walletsAndPots), tile(t("Unmatched"), books.unmatched),
            tile(t("Refunds owed"), books.refundsOwed), tile(t("The club's money, outside campaigns"), books.ownMoney),
        ])
        let costs = [
            tile(t("Fees"), books.fees, always: false), tile(t("Losses"), books.losses, always: false),
            tile(t("Gain on bitcoin"), books.gains, always: false),
        ]
        return office(
            .overview, lead: lastCheck(at: books.bankCheckedAt),
            """
            \(verification.map(verdict))\(warnings(books, accounts: accounts))\(search)\(try await joinRequests())\
            \(steps)\
            \(section(t("To do"), toDo))\
            \(section(t("What is held"), held))\
            \(section(t("Whose it is"), owed))\
            \(if: costs.contains { $0 != nil }, section(t("Included in the club's money"), tiles(costs)))\
            \(form(.officeVerify).button(t("Verify the books"), .secondary, icon: .book))
            """)
    }

    private func reported(by stripe: Provider?) -> (label: String, value: String)? {
        guard let balance = stripe?.balances?.first(where: { $0.kind == .payments }) else { return nil }
        guard balance.reported.minor != 0 || balance.booked.minor != 0 else { return nil }
        return (t("As Stripe reports it"), t.spell(balance.reported, exact: true))
    }

    private func tasks(
        _ books: Books, stripe: Provider?, operatorTasks: [HTML?], lacksAddress: Bool, overdue: [Dues],
        isYearClosed: Bool, hasYear: Bool
    )
        -> HTML
    {
        let lines = books.waitingLines
        let reports = books.openReports
        let jobs = books.failingJobs
        func task(_ isDue: Bool, _ icon: Icon, _ label: String, _ detail: String? = nil, _ section: OfficeSection)
            -> HTML?
        {
            isDue ? menuItem("\(icon)", label, detail, to: section.path) : nil
        }
        func task(_ isDue: Bool, _ label: String, to path: Link) -> HTML? {
            isDue ? menuItem("\(Icon.warning)", label, to: path) : nil
        }
        let statements = books.waitingStatements ?? 0
        let verdicts = books.waitingVerdicts ?? 0
        let withheld = books.withheldPayouts ?? 0
        let difference = stripe?.balances?.compactMap(\.difference).first
        let atStripe: [HTML?] = [
            stripe?.topUp.flatMap {
                task($0.minor > 0, t("Add \($0) at Stripe, so that refunds can go out"), to: .officeProviders)
            },
            difference.flatMap {
                task(true, t("Stripe's balance differs from the books by \($0)"), to: .officeProviders)
            },
        ]
        let urgent: [HTML?] = [
            task(books.restore != nil, t("The data was restored from a backup"), to: .officeRestore),
            task(books.linesPaidTwice ?? 0 > 0, t("A payout seems to have left the bank twice"), to: .officeLines),
            books.bankDifference.flatMap {
                task(true, t("The bank's balance differs from the books by \($0)"), to: .officeStatements)
            },
            task(
                statements > 0,
                t("\(statements) statement is not booked yet|\(statements) statements are not booked yet"),
                to: .officeStatements),
            task(
                verdicts > 0, t("\(verdicts) verdict waits for the bank|\(verdicts) verdicts wait for the bank"),
                to: .officeVerdicts),
            task(
                withheld > 0, t("\(withheld) payout is held back|\(withheld) payouts are held back"),
                to: .officePayouts),
            task(lines > 0, .warning, t("\(lines) bank line is waiting|\(lines) bank lines are waiting"), nil, .lines),
            task(
                books.payoutsWaiting.minor > 0, .bank, t("\(books.payoutsWaiting) is waiting to be paid out"), nil,
                .payouts),
            task(books.requestedCards > 0, .card, t("A new card waits to be checked"), nil, .cards),
            task(books.stuckBatches > 0, .warning, t("A batch may not have reached the bank"), nil, .payouts),
            task(books.failingProviders > 0, .warning, t("A provider does not answer"), nil, .providers),
            task(books.refundsOwed.minor > 0, .cash, t("\(books.refundsOwed) is to be sent back"), nil, .refunds),
            task(reports > 0, .flag, t("\(reports) complaint is open|\(reports) complaints are open"), nil, .reports),
            task(jobs > 0, .clock, t("\(jobs) job is failing|\(jobs) jobs are failing"), nil, .jobs),
        ]
        let routine: [HTML?] = [
            task(true, .upload, t("Upload a bank statement"), t("Gifts by transfer are booked from it."), .statements),
            task(
                lacksAddress, t("Add the account holder's address, which the Swiss QR-bill needs"), to: .officeSettings),

            task(true, .people, t("Invite members"), t("Members can start campaigns."), .invitations),
            task(
                today.parts.year > yearInHand && books.bankCheckedAt != nil && !isYearClosed && hasYear, .book,
                t("Report on \(String(yearInHand))"), t("Then send the donation receipts, and close it."), .report),
        ]
        let reminders: [HTML?] = overdue.map(reminder)
        return menu(atStripe + urgent + operatorTasks + reminders + routine)
    }

    private func reminder(of dues: Dues) -> HTML? {
        let count = dues.people - dues.settled
        let label = t("\(count) person is late in paying|\(count) people are late in paying")
        return menuItem("\(Icon.clock)", label, dues.title, to: .officeDues(dues.id))
    }

    private func warnings(_ books: Books, accounts: [ClubAccount]) -> HTML {
        """
        \(cashWarning(books, accounts: accounts))\
        \(warning(aboutBackups: books.backups))\
        \(if: books.debts.minor > 0, notice(.warning, t("Payments were taken back, and wallets or campaigns now owe \(books.debts).")))\
        \(if: books.ownMoney.minor < 0, notice(.error, t("The club's money is below zero, so other people's money is not fully covered. Pay the difference into the account.")))
        """
    }

    private func verdict(_ verification: Verification) -> HTML {
        guard !verification.holds else {
            return notice(
                .success,
                t("The books hold. Entries checked: \(verification.entries); accounts: \(verification.accounts)."))
        }
        return
            "\(notice(.error, t("The books do not hold. Restore a backup, and keep a copy of the present data.")))\(rows(verification.faults.map { "<div>\($0)</div>" }))"
    }
}

extension Link {
    static let office = Link(path: "/office")
    fileprivate static let officeVerify = Link(path: "/office/verify")
}
