import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

/// Only pixels are kept, so no script in an SVG reaches a browser.
package struct Logo: Sendable {
    let png: Data
    let appIcon: Data

    init(from upload: Data, resizer: any PictureResizer) throws {
        png = try resizer.png(of: upload, withinPixels: 384)
        // Phones cut an icon to a circle, and fill what is transparent with black.
        let square = """
            <svg xmlns="http://www.w3.org/2000/svg" width="512" height="512">\
            <rect width="512" height="512" fill="white"/>\
            <image x="111" y="111" width="290" height="290" href="data:image/png;base64,\(png.base64EncodedString())"/>\
            </svg>
            """
        appIcon = try resizer.png(of: Data(square.utf8), withinPixels: 512)
    }
}

extension UploadLogo: StagedCommand {
    package var clearance: Clearance { .none(because: "It only stores a file.") }

    package func prepare(on stage: Stage) async throws -> Logo {
        guard file.count <= Self.maximumFileBytes else {
            throw Problem.tooLarge(limitBytes: Self.maximumFileBytes, field: "file")
        }
        return try await stage.convertPicture { try Logo(from: file, resizer: stage.environment.resizer) }
    }

    package func run(_ logo: Logo, in context: WriteContext) throws -> Outcome<Done> {
        try context.db.setLogo(logo)
        return .done(Done())
    }
}

extension RemoveLogo: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.db.setLogo(nil)
        return Done()
    }
}

extension GetLogo: Query {
    package static let readsLong = false

    package func run(in context: ReadContext) throws -> Download {
        let png: Data? = try context.db.value("SELECT logo FROM site WHERE logo IS NOT NULL")
        return Download(contentType: "image/png", content: try png.orNotFound())
    }
}

extension GetAppIcon: Query {
    package static let readsLong = false

    package func run(in context: ReadContext) throws -> Download {
        let png: Data? = try context.db.value("SELECT app_icon FROM site WHERE app_icon IS NOT NULL")
        return Download(contentType: "image/png", content: try png.orNotFound())
    }
}

extension Writing {
    fileprivate func setLogo(_ logo: Logo?) throws {
        let version = logo.map { String(digest($0.png).base64URL.prefix(10)) }
        try execute(
            """
            INSERT INTO site (id, logo, app_icon, logo_version) VALUES (1, \(logo?.png), \(logo?.appIcon), \(version))
            ON CONFLICT (id) DO UPDATE
            SET logo = excluded.logo, app_icon = excluded.app_icon, logo_version = excluded.logo_version
            """)
    }
}
