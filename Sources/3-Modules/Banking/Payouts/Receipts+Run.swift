import CollettaAPI
import Formats
import Foundation
import Kernel
import Storage

extension UploadReceipt: StagedCommand {
    package var clearance: Clearance { .none(because: "It only stores a file.") }

    /// A receipt is kept as it came, since it is evidence.
    package func prepare(on stage: Stage) async throws -> (id: ID<Receipt>, contentType: String) {
        guard file.count <= Self.maximumFileBytes else {
            throw Problem.tooLarge(limitBytes: Self.maximumFileBytes, field: "file")
        }
        guard let contentType else {
            throw Problem(.unreadableFile, "A receipt must be a PDF, JPEG, PNG, WebP or HEIC file.")
        }
        let id = ID<Receipt>(stage.dispatcher.ids.next(at: stage.environment.clock()))
        try await stage.wait { try stage.environment.files.write(file, named: id.fileName) }
        return (id, contentType)
    }

    package func run(_ receipt: (id: ID<Receipt>, contentType: String), in context: WriteContext) throws -> Outcome<
        Receipt
    > {
        let uploader = try context.member().id
        try context.quotas.require(.picturesPerDay, for: uploader)
        try context.db.execute(
            """
            INSERT INTO receipts (id, uploader_id, content_type, expires_at)
            VALUES (\(receipt.id), \(uploader), \(receipt.contentType), \(context.now.adding(days: 1)))
            """)
        return .done(Receipt(id: receipt.id))
    }

    package func discard(_ receipt: (id: ID<Receipt>, contentType: String), on stage: Stage) async {
        try? await DeleteReceiptFile(id: receipt.id).run(on: stage)
    }

    private var contentType: String? {
        file.starts(with: "%PDF-".utf8) ? "application/pdf" : PictureFormat(of: file).map { "image/\($0.rawValue)" }
    }
}

extension GetReceipt: StagedQuery {
    package static let readsLong = false

    package func run(on stage: Stage) async throws -> Download {
        let contentType = try await visibleContentType(on: stage)
        return try await stage.wait { () -> Download in
            let files = stage.environment.files
            if let file = try files.handle(named: id.fileName) { return Download(contentType: contentType, file: file) }
            return Download(contentType: contentType, content: try files.read(named: id.fileName).orNotFound())
        }
    }

    /// Refuses a caller who may not see it.
    fileprivate func visibleContentType(on stage: Stage) async throws -> String {
        try await stage.read { context -> String in
            let isTheirs: SQL = """
                \(context.actor.isStaff ? "OR (expires_at IS NULL AND is_private = 0)" : "" as SQL)
                OR organisation_id IN (SELECT organisation_id FROM memberships WHERE member_id = \(context.actor.id) AND standing = 'owner')
                """
            return try context.db.value(
                "SELECT content_type FROM receipts WHERE id = \(id) AND (\(context.actor.id) IN (uploader_id, reader_id) \(isTheirs))"
            ).orNotFound()
        }
    }
}

extension GetReceiptPicture: StagedQuery {
    package static let readsLong = false

    package func run(on stage: Stage) async throws -> Download {
        guard try await GetReceipt(id: id).visibleContentType(on: stage) != "application/pdf" else {
            throw Problem(.unreadableFile, "This receipt is no picture.")
        }
        // It is read only when its turn has come, so that those that wait take no memory.
        let jpegs = try await stage.convertPicture { () -> [Data] in
            let photo = try stage.environment.files.read(named: id.fileName).orNotFound()
            return try stage.environment.resizer.jpegs(of: photo, withinPixels: [2000])
        }
        return Download(contentType: "image/jpeg", content: try jpegs.first.orNotFound())
    }
}

struct DeleteReceiptFile: BackgroundJob {
    static let kind = "delete-receipt-file"
    static let isDiscardable = false

    var id: ID<Receipt>

    func run(on stage: Stage) async throws {
        try await stage.wait { try stage.environment.files.delete(named: id.fileName) }
    }
}

extension Receipts where DB == Writing {
    /// For good, unless it is for a payout that still waits for other owners.
    func keep(_ receipt: ID<Receipt>, for organisation: ID<Organisation>?, until end: Timestamp? = nil) throws {
        let expiry: SQL = end.map { "CASE WHEN expires_at IS NOT NULL THEN CAST(\($0) AS BIGINT) END" } ?? "NULL"
        guard
            try db.countChanges(
                "UPDATE receipts SET expires_at = \(expiry), organisation_id = COALESCE(\(organisation), organisation_id) WHERE id = \(receipt) AND uploader_id = \(member().id) AND subject_id IS NULL"
            ) == 1
        else {
            throw Problem.invalid("receipt", "This receipt is no longer there. Upload it again.")
        }
    }

    func deleteUnused(limit: Int) throws -> Int {
        let unused: [ID<Receipt>] = try db.values("SELECT id FROM receipts WHERE expires_at <= \(now) LIMIT \(limit)")
        try unused.forEach(delete)
        return unused.count
    }
}

extension ID<Receipt> {
    package var fileName: String { "\(self)-receipt" }
}
