import Club
import CollettaAPI
import Formats
import Kernel
import Languages
import Storage

struct ReceiptRecord: Sendable {
    var id: ID<DonationReceipt>
    var year: Int
    var number: Int
    var state = DonationReceipt.State.valid
    var person: ID<Contact>
    /// Whether its giver is hidden from the staff. That outlasts the giver's entry.
    var isPrivate = false
    var total = 0
    var issuedOn: Day
    var isMailed = false
    var isReady = false

    var spelledNumber: String { "\(year)-\(number.padded(to: 4))" }
}

extension DonationReceipt.State: SQLConvertible {}

extension ReceiptRecord: Record {
    static let table = Table<Self>(
        "donation_receipts",
        blank: ReceiptRecord(id: .blank, year: 0, number: 0, person: .blank, issuedOn: .blank),
        [
            .key("id", \.id),
            .fixed("year", \.year),
            .fixed("number", \.number),
            .changing("state", \.state),
            .changing("person_id", \.person),
            .fixed("is_private", \.isPrivate),
            .fixed("total", \.total),
            .fixed("issued_on", \.issuedOn),
            .changing("is_mailed", \.isMailed),
            .changing("is_ready", \.isReady),
            .initially("content") { _ in "" },
        ])
}

extension Reading {
    func donationReceipts(where condition: SQL) throws -> [ReceiptRecord] {
        try records(where: condition)
    }

    func donationReceipt(_ id: ID<DonationReceipt>) throws -> ReceiptRecord {
        try donationReceipts(where: "id = \(id)").first.orNotFound()
    }

    func content(of id: ID<DonationReceipt>) throws -> ReceiptContent {
        try (value("SELECT content FROM donation_receipts WHERE id = \(id)") as ReceiptContent?).orNotFound()
    }

    func receiptWording() throws -> ReceiptWording {
        try first("SELECT legal_details, text, signer FROM receipt_wording") { row in
            try ReceiptWording(legalDetails: row["legal_details"], text: row["text"], signer: row["signer"])
        } ?? ReceiptWording()
    }
}

extension DonationReceipts {
    func presented(_ record: ReceiptRecord) throws -> DonationReceipt {
        try DonationReceipt(
            id: record.id, number: record.spelledNumber, state: record.state,
            person: record.isPrivate ? nil : people.label(of: record.person), total: money(record.total),
            issuedOn: record.issuedOn, isMailed: record.isMailed, isReady: record.isReady)
    }

    func key(of id: ID<DonationReceipt>) -> String { fingerprint("donation receipt \(id)").base64URL }
}
