import CollettaAPI
import Kernel
import Storage

/// Who may open a receipt besides its uploader.
package struct ReceiptReaders {
    /// Its owners.
    let organisation: ID<Organisation>?
    let member: ID<Member>?
    let includesStaff: Bool

    package init(organisation: ID<Organisation>?, member: ID<Member>?, includesStaff: Bool) {
        self.organisation = organisation
        self.member = member
        self.includesStaff = includesStaff
    }
}

/// A receipt of a claim or a card payment belongs to that alone, so one upload never backs two sums.
extension Receipts where DB == Writing {
    private static let maximumAttached = 20

    package func attach(_ receipt: ID<Receipt>, to subject: String, for readers: ReceiptReaders, field: String) throws {
        let attached = try db.receipts(of: subject)
        guard !attached.contains(receipt) else { return }
        guard attached.count < Self.maximumAttached else {
            throw Problem.invalid(field, "Add at most \(Self.maximumAttached) receipts.")
        }
        let taken = try db.countChanges(
            """
            UPDATE receipts SET expires_at = NULL, subject_id = \(subject), organisation_id = \(readers.organisation),
                reader_id = \(readers.member), is_private = \(!readers.includesStaff)
            WHERE id = \(receipt) AND uploader_id = \(member().id) AND expires_at IS NOT NULL AND organisation_id IS NULL
            """)
        guard taken == 1 else {
            throw Problem.invalid(field, "This receipt is gone, or is used elsewhere. Upload it again.")
        }
    }

    package func delete(_ receipt: ID<Receipt>) throws {
        try db.execute("DELETE FROM receipts WHERE id = \(receipt)")
        try enqueue(DeleteReceiptFile(id: receipt))
    }

    /// Those of a member's personal cards.
    package func erasePrivate(of member: ID<Member>) throws {
        let theirs: [ID<Receipt>] = try db.values(
            "SELECT id FROM receipts WHERE is_private = 1 AND reader_id = \(member)")
        try theirs.forEach(delete)
    }
}

extension Reading {
    package func receipts(of subject: String) throws -> [ID<Receipt>] {
        try values("SELECT id FROM receipts WHERE subject_id = \(subject) ORDER BY id")
    }
}
