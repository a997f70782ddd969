import Club
import CollettaAPI
import Cryptography
import Formats
import Foundation
import Giving
import Kernel
import Storage

extension GetReceiptYear: Query {
    package static let readsLong = true

    package func run(in context: ReadContext) throws -> ReceiptYear { try context.donationReceipts.progress(of: year) }
}

extension IssueYearlyReceipts: Command {
    package var clearance: Clearance { .none(because: "It moves no money.") }

    package func run(in context: WriteContext) throws -> ReceiptYear {
        _ = try Day.all(ofYear: year)
        let isNew =
            try context.db.countChanges(
                "INSERT INTO receipt_runs (year, done, total) VALUES (\(year), 0, 0) ON CONFLICT DO NOTHING") == 1
        if isNew { try context.enqueue(IssueReceipts(year: year, language: context.language.code)) }
        return try context.donationReceipts.progress(of: year)
    }
}

extension GetReceiptLetters: StagedQuery {
    package func run(on stage: Stage) async throws -> Download {
        let contents = try await stage.read { context in
            try context.db.donationReceipts(
                where: "year = \(year) AND \(isToPrint) ORDER BY number \(Letterhead.limit(ofPart: part))"
            )
            .map { try context.db.content(of: $0.id) }
        }
        guard !contents.isEmpty else { throw Problem(.wrongState, "There is nobody to write to.") }
        return try await stage.compute {
            let document = try PDFDocument(title: String(year))
            for content in contents { content.write(to: document) }
            return try Download(pdf: document)
        }
    }
}

private let isToPrint: SQL = """
    state = 'valid' AND is_ready = 1 AND is_mailed = 0 AND is_private = 0
    AND EXISTS (SELECT 1 FROM people WHERE people.id = person_id AND standing <> 'erased')
    """

extension ListDonations: Query {
    package func run(in context: ReadContext) throws -> Page<Donation> {
        let all = try Donations(in: context.db).all(by: context.people.find(id).id, context)
        return Page(
            items: all.reversed().prefix(1000).map {
                Donation(
                    id: $0.id, day: $0.day, amount: context.money($0.minor), purpose: $0.purpose, receipt: $0.receipt)
            })
    }
}

extension IssueReceipt: Command {
    package var clearance: Clearance { .none(because: "It moves no money.") }

    package func run(in context: WriteContext) throws -> DonationReceipt {
        let person = try context.people.find(id)
        let open = try Donations(in: context.db).all(by: person.id, context).open { $0.id == donation }
        guard let record = try context.donationReceipts.issue(open, to: person.id, in: context.language.code) else {
            throw Problem(.wrongState, "This donation is on a receipt already, or has gone back.")
        }
        try context.enqueue(RenderReceipts())
        return try context.donationReceipts.presented(record)
    }
}

extension ReissueReceipt: Command {
    package var clearance: Clearance { .none(because: "It moves no money.") }

    package func run(in context: WriteContext) throws -> DonationReceipt {
        guard try context.db.donationReceipt(id).state == .valid,
            let record = try context.donationReceipts.review(id, isForced: true)
        else { throw Problem(.wrongState, "Only a valid receipt of someone in the register can be replaced.") }
        return try context.donationReceipts.presented(record)
    }
}

extension ListDonationReceipts: Query {
    package func run(in context: ReadContext) throws -> Page<DonationReceipt> {
        let window = try window()
        let filter: SQL =
            "\(year.sql { "AND year = \($0)" }) \(person.sql { "AND person_id = \($0) AND is_private = 0" })"
        let records = try context.db.donationReceipts(where: "1 = 1 \(filter) \(window.newestFirst(by: "id"))")
        return try window.page(records, key: \.id, item: context.donationReceipts.presented)
    }
}

extension ListMyDonationReceipts: Query {
    package func run(in context: ReadContext) throws -> Page<DonationReceipt> {
        let window = try window()
        let isTheirs: SQL = "person_id IN (SELECT id FROM people WHERE member_id = \(try context.member().id))"
        let records = try context.db.donationReceipts(
            where: "\(isTheirs) AND state = 'valid' \(window.newestFirst(by: "id"))")
        return try window.page(records, key: \.id, item: context.donationReceipts.presented)
    }
}

extension GetDonationReceiptFile: Query {
    package static let readsLong = false

    package func run(in context: ReadContext) throws -> Download {
        let record = try context.db.donationReceipt(id)
        if !context.actor.isStaff || record.isPrivate {
            let person = try context.db.personRecord(record.person)
            let holdsKey = secretsMatch(key ?? "", context.donationReceipts.key(of: id)) && person.standing != .erased
            guard holdsKey || (person.member != nil && person.member == context.actor.id) else {
                throw Problem.notFound
            }
            guard record.state == .valid else {
                throw Problem(.wrongState, "This receipt is void, or a later one has replaced it.")
            }
        }
        guard
            let file: Data = try context.db.value("SELECT content FROM donation_receipt_files WHERE receipt_id = \(id)")
        else {
            throw Problem(.wrongState, "This receipt is being made. Try again in a moment.")
        }
        return Download(contentType: "application/pdf", content: file)
    }
}

extension DonationReceipts {
    fileprivate func progress(of year: Int) throws -> ReceiptYear {
        let days = try Day.all(ofYear: year)
        let run: (done: Int, total: Int)? = try db.first("SELECT done, total FROM receipt_runs WHERE year = \(year)") {
            row in
            try (row["done"], row["total"])
        }
        let open = try Donations(in: db).all(in: days, context).filter { $0.receipt == nil && $0.minor > 0 }
        return try ReceiptYear(
            year: year, open: open.count, openTotal: money(open.total), nameless: open.count(where: hasNoKnownGiver),
            issued: db.number("SELECT COUNT(*) FROM donation_receipts WHERE year = \(year) AND state = 'valid'"),
            unmailed: db.number("SELECT COUNT(*) FROM donation_receipts WHERE year = \(year) AND \(isToPrint)"),
            done: run?.done, total: run?.total)
    }

    private func hasNoKnownGiver(_ donation: DonationRecord) throws -> Bool {
        if let person = donation.person {
            return try db.exists("SELECT 1 FROM people WHERE id = \(person) AND standing = 'erased'")
        }
        let isNamed: SQL =
            donation.isGift
            ? """
            SELECT 1 FROM gifts WHERE id = \(donation.id) AND (giver_id IN (SELECT id FROM members WHERE is_deleted = 0)
                OR COALESCE(email, sender_name) IS NOT NULL OR (name IS NOT NULL AND is_anonymous = 0))
            """
            : "SELECT 1 FROM assignments JOIN bank_lines AS line ON line.id = line_id WHERE assignments.id = \(donation.id) AND name IS NOT NULL"
        return try !db.exists(isNamed)
    }
}
