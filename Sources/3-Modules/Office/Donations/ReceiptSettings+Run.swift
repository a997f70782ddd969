import CollettaAPI
import Giving
import Kernel
import Storage

extension GetReceiptWording: Query {
    package func run(in context: ReadContext) throws -> ReceiptWording { try context.db.receiptWording() }
}

extension SetReceiptWording: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> ReceiptWording {
        let wording = try ReceiptWording(
            legalDetails: Input.paragraphs(legalDetails, "legalDetails", atMost: 1000).nonEmpty,
            text: Input.paragraphs(text, "text", atMost: 4000).nonEmpty,
            signer: Input.paragraphs(signer, "signer", atMost: 200).nonEmpty)
        try context.db.execute("DELETE FROM receipt_wording")
        try context.db.execute(
            """
            INSERT INTO receipt_wording (id, legal_details, text, signer)
            VALUES (1, \(wording.legalDetails), \(wording.text), \(wording.signer))
            """)
        return wording
    }
}

extension ListDonationMarks: Query {
    package func run(in context: ReadContext) throws -> Page<DonationMark> {
        let window = try window()
        let rows: [(pot: ID<Pot>, isDonation: Bool)] = try context.db.all(
            """
            SELECT id, COALESCE((SELECT is_donation FROM donation_marks WHERE pot_id = id), 1) AS mark FROM pots
            WHERE \(Donations.isListedPot) AND removal IS NULL \(window.newestFirst(by: "id"))
            """
        ) { row in try (row["id"], row["mark"]) }
        return try window.page(rows, key: \.pot) {
            try DonationMark(pot: context.pots.label(of: $0.pot), isDonation: $0.isDonation)
        }
    }
}

extension MarkDonations: Command {
    package var clearance: Clearance { .none(because: "It moves no money.") }

    package func run(in context: WriteContext) throws -> DonationMark {
        let pot = try context.pots.visible(id)
        // Its title and its givers' names would be on receipts that all the staff read.
        guard try !isDonation || !context.pots.isHidden(pot) else {
            throw Problem(.wrongState, "Only what is public or open by link can be marked.")
        }
        try context.db.execute("DELETE FROM donation_marks WHERE pot_id = \(id)")
        // A campaign of the club's counts for as long as it is the club's, unless it is marked otherwise.
        if try isDonation != context.db.exists("SELECT 1 FROM club_campaigns WHERE pot_id = \(id)") {
            try context.db.execute("INSERT INTO donation_marks (pot_id, is_donation) VALUES (\(id), \(isDonation))")
        }
        if !isDonation {
            try context.donationReceipts.reviewReceipts(
                holding: "SELECT id FROM gifts WHERE pot_id = \(id) AND position IS NOT NULL")
        }
        return DonationMark(pot: pot.label, isDonation: isDonation)
    }
}
