import CollettaAPI
import Foundation
import Testing

extension OperationSamples {
    func clubSamples() async throws -> [([any APIOperation], Audience)] {
        let treasurer = world.treasurer
        let (dues, donations) = try await (world.category("Dues"), world.category("Donations"))
        let savings = try await world.addAccount("PayPal")
        let (anna, twin, leaver) = try await (
            world.person("Anna Lang"), world.person("A. Lang"), world.person("Ben Kurz")
        )
        let (asked, unwanted) = try await (world.ask(6000, of: [anna]), world.ask(100, of: [anna]))
        let statement = try await world.book(
            world.line(501, "one", by: "Anna Lang"), world.line(502, "two", by: "Anna Lang"),
            world.line(503, "three", by: "Anna Lang"))
        let lines = try await treasurer(ListBankLines(q: "Anna Lang")).items.map(\.id)
        for line in lines.prefix(2) {
            try await treasurer(AssignBankLine(id: line, destination: .category(donations), person: anna))
        }
        let gifts = try await treasurer(ListDonations(id: anna)).items
        let receipt = try await treasurer(IssueReceipt(id: anna, donation: gifts[0].id)).id
        await world.pass()
        let key = linkToken(try await treasurer(GetContact(id: anna)).link)
        let rule = try await treasurer(CreateRule(match: RuleMatch(text: "nothing"), destination: .category(dues))).id
        let list = Data("Name\nCarla Rund\n".utf8)
        let upload = try #require(try await treasurer(PreviewPeopleImport(file: list)).id)
        let (pot, declined, offered) = try await (owner.campaign(), owner.campaign(), treasurer.campaign())
        try await owner(HandOverPot(id: declined, username: "treasurer"))
        try await treasurer(HandOverPot(id: offered, username: "owner"))
        let invitation = linkToken(try await treasurer(CreateInvitation()).link)
        let (from, through) = try (#require(Day("2020-01-01")), #require(Day("2020-12-31")))

        let anyone: [any APIOperation] = [GetOwnDues(id: anna, key: key), GetInvitedAddress(token: invitation)]
        let anyMember: [any APIOperation] = [ListSuppliers(), ListMyDonationReceipts()]
        let owners: [any APIOperation] = [
            HandOverPot(id: pot, username: "treasurer"), GetPotOffer(id: declined), EndPotOffer(id: declined),
            AcceptPotOffer(id: offered),
        ]
        let staff: [any APIOperation] = [
            ListBankAccounts(), ListSureLines(), ExportBankLines(), PreviewRule(text: "one"), ListRules(),
            GetStatementFile(id: statement.id), ListCategories(), ListContacts(), GetContact(id: anna),
            ExportContacts(),
            ListDues(), GetDues(id: asked), ListRates(), ListCharges(id: asked), GetReceiptYear(year: 2027),
            GetReceiptLetters(year: 2027), ListDonations(id: anna), ListDonationReceipts(),
            GetDonationReceiptFile(id: receipt), GetReceiptWording(), ListDonationMarks(),
            GetAnnualReport(from: from, through: through),
            ExportAnnualReport(from: from, through: through, format: .xlsx),
            ListReportEntries(from: from, through: through, category: "\(dues)"), ListClosedYears(), GetFirstSteps(),
            GetOrganisation(id: .club),
        ]
        let operators: [any APIOperation] = [
            AddBankAccount(name: "Savings", startDate: world.today, openingBalance: cents(0)),
            UpdateBankAccount(id: savings, name: "Online"), MakeAccountMain(id: savings),
            CloseBankAccount(id: savings, day: world.today),
            AssignBankLines(lines: lines, destination: .category(donations)),
            AnnotateBankLine(id: lines[0], note: "Seen"),
            CreateRule(match: RuleMatch(name: "nobody"), destination: Destination(kind: .fees)),
            DeleteRule(id: rule), CopyStatement(id: statement.id, account: .first),
            CreateCategory(name: "Boats", kind: .spending),
            UpdateCategory(id: dues, name: "Fees"), SetBudget(year: 2027, lines: []),
            AddContact(details: ContactDetails(name: "Dana")),
            UpdateContact(id: anna, details: ContactDetails(town: "Ulm")), MergeContacts(id: anna, other: twin),
            EraseContact(id: leaver), InviteContacts(), ImportPeople(file: list), PreviewPeopleImport(file: list),
            ConfirmPeopleImport(id: upload),
            CreateDues(title: "Trip", amount: cents(1), dueOn: world.today, category: dues, everyone: true),
            DeleteDues(id: unwanted), SetCharge(id: asked, person: anna, amount: cents(10)), RemindOfDues(id: asked),
            GetDuesLetters(id: asked), IssueReceipt(id: anna, donation: gifts[1].id), ReissueReceipt(id: receipt),
            IssueYearlyReceipts(year: 2027), SetReceiptWording(text: "Thanks"),
            MarkDonations(id: pot, isDonation: true),
            CloseYear(from: from, through: through),
        ]
        return [(anyone, .anyone), (anyMember, .anyMember), (owners, .owner), (staff, .staff), (operators, .operators)]
    }
}
