import CollettaAPI
import Foundation
import Storage

extension UploadPicture: StagedCommand {
    package var clearance: Clearance { .none(because: "It only stores a file.") }

    package func prepare(on stage: Stage) async throws -> ID<Picture> {
        guard file.count <= Self.maximumFileBytes else {
            throw Problem.tooLarge(limitBytes: Self.maximumFileBytes, field: "file")
        }
        return try await stage.pictureFiles.store(picture: file)
    }

    package func run(_ id: ID<Picture>, in context: WriteContext) throws -> Outcome<Picture> {
        .done(try context.pictures.register(id))
    }

    package func discard(_ id: ID<Picture>, on stage: Stage) async {
        await stage.pictureFiles.discard(id)
    }
}

/// A new picture's files are written before its row, and `discard` deletes them if no row follows.
extension PictureFiles {

    package func store(picture upload: Data) async throws -> ID<Picture> {
        try await store(
            jpegs: stage.convertPicture {
                try stage.environment.resizer.jpegs(of: upload, withinPixels: Picture.Size.stored.map(\.pixels))
            })
    }

    package func discard(_ id: ID<Picture>) async {
        try? await DeletePictureFiles(id: id).run(on: stage)
    }

    /// In the order of `Picture.Size.stored`.
    package func store(jpegs: [Data]) async throws -> ID<Picture> {
        let id = ID<Picture>(stage.dispatcher.ids.next(at: stage.environment.clock()))
        try await stage.wait {
            for (size, jpeg) in zip(Picture.Size.stored, jpegs) {
                try stage.environment.files.write(jpeg, named: size.fileName(of: id))
            }
        }
        return id
    }
}

struct DeletePictureFiles: BackgroundJob {
    static let kind = "delete-picture-files"
    static let isDiscardable = false

    var id: ID<Picture>

    func run(on stage: Stage) async throws {
        try await stage.wait {
            for size in Picture.Size.allCases { try stage.environment.files.delete(named: size.fileName(of: id)) }
        }
    }
}

extension Pictures where DB == Writing {
    @discardableResult
    package func register(_ id: ID<Picture>) throws -> Picture {
        let uploader = try member().id
        try quotas.require(.picturesPerDay, for: uploader)
        try db.execute(
            "INSERT INTO pictures (id, uploader_id, expires_at) VALUES (\(id), \(uploader), \(now.adding(days: 1)))")
        return Picture(id: id)
    }

    /// Keeps the new pictures for a pot, or for the caller's profile, and deletes those that it no longer has.
    package func replace(_ old: [ID<Picture>], with new: [ID<Picture>], of pot: ID<Pot>?, _ field: String)
        throws
    {
        for id in new where !old.contains(id) {
            let claimed = try db.countChanges(
                """
                UPDATE pictures SET pot_id = \(pot), expires_at = NULL
                WHERE id = \(id) AND uploader_id = \(try member().id) AND expires_at IS NOT NULL
                """)
            guard claimed == 1 else {
                throw Problem.invalid(field, "This picture is no longer there. Upload it again.")
            }
        }
        for id in old where !new.contains(id) { try deletePicture(id) }
    }

    func deleteUnused(limit: Int) throws -> Int {
        let unused: [ID<Picture>] = try db.values("SELECT id FROM pictures WHERE expires_at <= \(now) LIMIT \(limit)")
        for id in unused { try deletePicture(id) }
        return unused.count
    }

    private func deletePicture(_ id: ID<Picture>) throws {
        try db.execute("DELETE FROM pictures WHERE id = \(id)")
        try enqueue(DeletePictureFiles(id: id))
    }
}
