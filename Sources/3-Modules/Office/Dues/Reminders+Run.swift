import Banking
import Club
import CollettaAPI
import Formats
import Identity
import Kernel
import Languages
import Storage

extension RemindOfDues: Command {
    package var clearance: Clearance { .none(because: "It only asks for money.") }

    package func run(in context: WriteContext) throws -> Mailing {
        let dues = try context.db.dues(id)
        try context.mail.requireServer()
        try context.enqueue(MailReminders(dues: dues.id, language: context.language.code))
        let count: SQL = "SELECT COUNT(*) FROM charges WHERE dues_id = \(id) AND paid < amount"
        return try Mailing(
            mailed: context.db.number("\(count) AND \(MailReminders.isDue(on: context.today))"),
            unreached: context.db.number("\(count) AND NOT \(hasEmail)"))
    }
}

/// Of a row of `charges`.
private let hasEmail: SQL = "EXISTS (SELECT 1 FROM people WHERE people.id = person_id AND email IS NOT NULL)"

struct MailReminders: DatabaseJob {
    static let kind = "mail-dues-reminders"
    var dues: ID<Dues>
    var language: String
    var after: ID<Charge>?

    private static let batch = 25

    fileprivate static func isDue(on day: Day) -> SQL { "\(hasEmail) AND COALESCE(reminded_on, '') < \(day)" }

    func run(in context: WriteContext) throws {
        let charges = try context.db.charges(
            where: """
                dues_id = \(dues) AND id > \(after ?? .blank) AND paid < amount AND \(Self.isDue(on: context.today))
                ORDER BY id LIMIT \(Self.batch)
                """)
        for charge in charges {
            let request = try PaymentRequest(for: charge, in: context)
            let language = try context.language(of: request.person, otherwise: language)
            let details = request.details(in: language).map { "\($0): \($1)" }.joined(separator: "\n")
            let letter = Letter(
                subject: Message(verbatim: request.title),
                paragraphs: request.words + [Message(verbatim: details), PaymentRequest.linkWords],
                link: request.link)
            try context.mail.send(letter, to: request.person.email.orNotFound(), in: language)
            try context.charges.noteReminder(of: charge)
        }
        if charges.count == Self.batch {
            try context.enqueue(Self(dues: dues, language: language, after: charges.last?.id))
        }
    }
}

extension GetDuesLetters: StagedQuery {
    package func run(on stage: Stage) async throws -> Download {
        let (requests, letterhead, language) = try await stage.read { context in
            let isMeant: SQL = unreached == true ? "AND NOT \(hasEmail)" : ""
            let charges = try context.db.charges(
                where:
                    "dues_id = \(context.db.dues(id).id) AND paid < amount \(isMeant) ORDER BY id \(Letterhead.limit(ofPart: part))"
            )
            return try (
                charges.map { try PaymentRequest(for: $0, in: context) }, Letterhead(in: context), context.language
            )
        }
        guard let title = requests.first?.title else { throw Problem(.wrongState, "There is nobody to write to.") }
        return try await stage.compute {
            let document = try PDFDocument(title: title)
            for request in requests { request.write(to: document, under: letterhead, in: language) }
            return try Download(pdf: document)
        }
    }
}

/// What a mail and a letter both say about one charge.
private struct PaymentRequest: Sendable {
    let person: PersonRecord
    let title: String
    let words: [Message]
    let transfer: BankTransfer
    let link: String

    static let linkWords = Message(
        "This private link has a QR code for your banking app, and shows when it has arrived.")

    init(for charge: ChargeRecord, in context: Context<some Reading>) throws {
        let dues = try context.db.dues(charge.dues)
        let open = context.money(charge.open)
        let paid = context.money(charge.paid)
        let asked = context.money(charge.paid + charge.open)
        person = try context.db.personRecord(charge.person)
        title = dues.title
        transfer = try context.bank.transferDetails(to: .person(person.id), minor: charge.open)
        link = context.people.duesLink(of: person.id)
        let words: [Message?] = [
            Message("Hello \(person.name),"),
            charge.paid > 0
                ? Message("Thank you for the \(paid) that has arrived. \(open) of \(asked) is still open.") : nil,
            context.today > dues.dueOn
                ? Message(
                    "\(open) for “\(dues.title)” was due on \(dues.dueOn). If you have just paid it, please ignore this."
                )
                : Message("Please pay \(open) for “\(dues.title)” by \(dues.dueOn)."),
        ]
        self.words = words.compactMap { $0 }
    }

    func details(in language: Language) -> [(String, String)] {
        let details: [(Message, String?)] = [
            (Message("Account holder"), transfer.holder), (Message("Account number"), transfer.accountNumber),
            (Message("IBAN"), transfer.iban.inGroupsOfFour), (Message("BIC"), transfer.bic),
            (Message("Amount"), transfer.amount.map { language.spell($0, exact: true) }),
            (Message("Variable symbol"), transfer.variableSymbol),
            (Message("Reference"), transfer.reference.inGroupsOfFour),
        ]
        return details.compactMap { label, value in value.map { (language(label), $0) } }
    }

    func write(to document: PDFDocument, under letterhead: Letterhead, in language: Language) {
        letterhead.start(document, to: [person.name] + person.addressLines, title: title, in: language)
        document.text(words.map(language.callAsFunction).joined(separator: "\n\n"))
        document.skip(14)
        for (label, value) in details(in: language) { document.text("\(label): \(value)", .strong) }
        if let code = transfer.qrText.flatMap(QRCode.init) {
            document.draw(code, side: 150)
            document.text(language(Message("Scan this code with your banking app.")), .fine)
        }
        document.text(language(Message("This private link shows when your payment has arrived.")), .fine)
        document.text(link, .tiny)
        document.skip(10)
        document.text(language(Message("Kind regards")))
        document.text(letterhead.sender.first ?? "")
    }
}
