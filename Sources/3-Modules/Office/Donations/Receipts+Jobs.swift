import Banking
import Club
import CollettaAPI
import Formats
import Foundation
import Giving
import Kernel
import Storage

/// Makes a year's receipts, a few in each transaction. Running it again makes only those that are missing.
struct IssueReceipts: BackgroundJob {
    static let kind = "issue-receipts"
    static let isDiscardable = false
    static let queue = JobQueue.receipts
    var year: Int
    var language: String

    private static let batch = 20

    func run(on stage: Stage) async throws {
        let days = try Day.all(ofYear: year)
        let nameless = try await stage.readLong {
            try Donations(in: $0.db).all(in: days, $0).filter { $0.person == nil }
        }
        for start in stride(from: 0, to: nameless.count, by: Self.batch) {
            try await stage.write { context in
                for donation in nameless[start...].prefix(Self.batch) { try Self.findGiver(of: donation, in: context) }
            }
        }
        let givers = try await stage.readLong { context in
            Set(try Donations(in: context.db).all(in: days, context).filter { $0.receipt == nil }.compactMap(\.person))
                .sorted()
        }
        for start in stride(from: 0, to: givers.count, by: Self.batch) {
            try Task.checkCancellation()
            try await stage.write { context in
                let donations = try Donations(in: context.db)
                for giver in givers[start...].prefix(Self.batch) {
                    let open = try donations.all(by: giver, context).open { days.contains($0.day) }
                    try context.donationReceipts.issue(open, to: giver, in: language)
                }
                try context.db.execute(
                    "UPDATE receipt_runs SET done = \(start), total = \(givers.count) WHERE year = \(year)")
            }
            try await RenderReceipts().run(on: stage)
        }
        try await RenderReceipts().run(on: stage)
        try await stage.write { try $0.db.execute("DELETE FROM receipt_runs WHERE year = \(year)") }
    }

    private static func findGiver(of donation: DonationRecord, in context: WriteContext) throws {
        let id = donation.id.description
        try donation.isGift
            ? context.givers.register(giverOf: context.db.gift(ID(id))) : context.bankLines.registerGiver(of: ID(id))
    }
}

/// Writes the PDF of each receipt that has none, and mails its link. The file is stored once, and never changes.
struct RenderReceipts: BackgroundJob {
    static let kind = "render-receipts"
    static let isDiscardable = false
    static let queue = JobQueue.receipts

    func run(on stage: Stage) async throws {
        while true {
            let contents = try await stage.read { context in
                try context.db.donationReceipts(where: "is_ready = 0 ORDER BY id LIMIT 10").map {
                    try (id: $0.id, content: context.db.content(of: $0.id))
                }
            }
            guard !contents.isEmpty else { return }
            let files = try await stage.compute {
                try contents.map { _, content in
                    let document = try PDFDocument(title: content.t(content.title))
                    content.write(to: document)
                    return try document.data()
                }
            }
            try await stage.write { context in
                for (receipt, file) in zip(contents, files) {
                    try Self.store(file, of: receipt.id, receipt.content, in: context)
                }
            }
        }
    }

    private static func store(
        _ file: Data, of id: ID<DonationReceipt>, _ content: ReceiptContent, in context: WriteContext
    ) throws {
        var record = try context.db.donationReceipt(id)
        guard !record.isReady else { return }
        try context.db.execute("INSERT INTO donation_receipt_files (receipt_id, content) VALUES (\(id), \(file))")
        let words: [Message?] = [
            Message("Thank you for giving \(content.total). This private link has your receipt."),
            content.replaces.map { Message("It replaces receipt \($0), which is void.") },
        ]
        let link = context.link(.donationReceipt(id).with(["key": context.donationReceipts.key(of: id)]))
        let letter = Letter(subject: content.title, paragraphs: words.compactMap { $0 }, link: link)
        record.isMailed =
            try record.state == .valid && context.donationReceipts.mail(letter, toGiverOf: record, in: content.t)
        record.isReady = true
        try context.db.save(record)
    }
}

/// It runs after the change that calls for it, so it sees a gift's refund whole.
struct ReviewReceipt: DatabaseJob {
    static let kind = "review-receipt"
    var receipt: ID<DonationReceipt>

    func run(in context: WriteContext) throws { try context.donationReceipts.review(receipt) }
}

extension Day {
    static func all(ofYear year: Int) throws -> ClosedRange<Day> {
        guard (1900...9998).contains(year), let first = Day(year: year, month: 1, day: 1),
            let last = Day(year: year, month: 12, day: 31)
        else { throw Problem.invalid("year", "Enter the year with four digits.") }
        return first...last
    }
}
