import CollettaAPI
import Foundation
import Storage

extension UploadPicture: StagedCommand {
    func prepare(on stage: Stage) async throws -> ID<Picture> {
        guard file.count <= Self.maximumFileBytes else {
            throw Problem.tooLarge(limitBytes: Self.maximumFileBytes, field: "file")
        }
        return try await stage.store(picture: file)
    }

    func run(_ id: ID<Picture>, in context: WriteContext) throws -> Outcome<Picture> {
        .done(try context.register(id))
    }

    func discard(_ id: ID<Picture>, on stage: Stage) async {
        await stage.discard(id)
    }
}

/// A new picture's files are written before its row, and `discard` deletes them if no row follows.
extension Stage {
    private static let sizes: [Picture.Size] = [.large, .small]

    func store(picture upload: Data) async throws -> ID<Picture> {
        try await store(
            compute { try self.environment.resizer.jpegs(of: upload, withinPixels: Self.sizes.map(\.pixels)) })
    }

    /// Of a picture that the caller may see.
    func storeCopy(of id: ID<Picture>) async throws -> ID<Picture> {
        var jpegs: [Data] = []
        for size in Self.sizes { jpegs.append(try await GetPicture(id: id, size: size).run(on: self).content) }
        return try await store(jpegs)
    }

    func discard(_ id: ID<Picture>) async {
        try? await DeletePictureFiles(id: id).run(on: self)
    }

    private func store(_ jpegs: [Data]) async throws -> ID<Picture> {
        let id = ID<Picture>(dispatcher.ids.next(at: environment.clock()))
        try await wait {
            for (size, jpeg) in zip(Self.sizes, jpegs) {
                try self.environment.files.write(jpeg, named: size.fileName(of: id))
            }
        }
        return id
    }
}

extension GetPicture: StagedQuery {
    func run(on stage: Stage) async throws -> Download {
        guard try await stage.read({ try $0.maySee(picture: id) }) else { throw Problem.notFound }
        let content = try await stage.wait {
            try stage.environment.files.read(named: (size ?? .large).fileName(of: id))
        }
        return Download(contentType: "image/jpeg", content: try content.orNotFound())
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

extension Context {
    /// A pot's picture is seen by those who see the pot, a profile's by anyone, and an unused one by its uploader.
    fileprivate func maySee(picture id: ID<Picture>) throws -> Bool {
        let picture: (uploader: ID<Member>, pot: ID<Pot>?, isUnused: Bool)? = try db.first(
            "SELECT uploader_id, pot_id, expires_at IS NOT NULL FROM pictures WHERE id = \(id)"
        ) { try ($0.next(), $0.next(), $0.next()) }
        guard let picture else { return false }
        if let pot = picture.pot { return try label(of: pot).title != nil }
        return !picture.isUnused || picture.uploader == actor.id
    }
}

extension WriteContext {
    @discardableResult
    func register(_ id: ID<Picture>) throws -> Picture {
        let uploader = try member().id
        try require(.picturesPerDay, for: uploader)
        try db.execute(
            "INSERT INTO pictures (id, uploader_id, expires_at) VALUES (\(id), \(uploader), \(now.adding(days: 1)))")
        return Picture(id: id)
    }

    /// Keeps the new pictures for a pot, or for the caller's profile, and deletes those that it no longer has.
    func replacePictures(_ old: [ID<Picture>], with new: [ID<Picture>], of pot: ID<Pot>?, _ field: String) throws {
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

    func deleteUnusedPictures(limit: Int) throws -> Int {
        let unused: [ID<Picture>] = try db.values("SELECT id FROM pictures WHERE expires_at <= \(now) LIMIT \(limit)")
        for id in unused { try deletePicture(id) }
        return unused.count
    }

    private func deletePicture(_ id: ID<Picture>) throws {
        try db.execute("DELETE FROM pictures WHERE id = \(id)")
        try enqueue(DeletePictureFiles(id: id))
    }
}
