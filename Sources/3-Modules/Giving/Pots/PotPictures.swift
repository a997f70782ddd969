import CollettaAPI
import Foundation
import Kernel
import Storage

extension GetPicture: StagedQuery {
    package static let readsLong = false

    package func run(on stage: Stage) async throws -> Download {
        guard try await stage.read({ try $0.pots.maySee(picture: id) }) else { throw Problem.notFound }
        let content = try await stage.wait {
            try stage.environment.files.read(named: (size ?? .large).fileName(of: id))
        }
        return Download(contentType: "image/jpeg", content: try content.orNotFound())
    }
}

extension PictureFiles {
    /// Of a picture that the caller may see.
    func storeCopy(of id: ID<Picture>) async throws -> ID<Picture> {
        var jpegs: [Data] = []
        for size in Picture.Size.stored {
            jpegs.append(try await GetPicture(id: id, size: size).run(on: stage).content)
        }
        return try await store(jpegs: jpegs)
    }

}

extension Pots {
    /// A pot's picture is seen by those who see the pot, a profile's by anyone, and an unused one by its uploader.
    fileprivate func maySee(picture id: ID<Picture>) throws -> Bool {
        let picture: (uploader: ID<Member>, pot: ID<Pot>?, isUnused: Bool)? = try db.first(
            "SELECT uploader_id, pot_id, expires_at IS NOT NULL AS is_unused FROM pictures WHERE id = \(id)"
        ) { row in try (row["uploader_id"], row["pot_id"], row["is_unused"]) }
        guard let picture else { return false }
        if let pot = picture.pot { return try label(of: pot).title != nil }
        return !picture.isUnused || picture.uploader == actor.id
    }

}
