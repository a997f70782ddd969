import CollettaAPI
import Foundation
import Kernel

/// The drawings in `Assets`, which were made for this demo.
extension Demo {
    func upload(_ drawing: String, as owner: Call) async throws -> ID<Picture> {
        let png = try dispatcher.ownStage.environment.resizer.png(of: svg(drawing), withinPixels: 1000)
        return try await dispatcher.send(UploadPicture(file: png), owner).id
    }

    func dressSite() async throws {
        _ = try await dispatcher.send(UploadLogo(file: svg("logo")), .console)
        let details = UpdateSiteDetails(
            homeText: "A fictional rowing club. What we need, we **raise together**, and every cent is accounted for.",
            contactName: "Tilda Example", contactEmail: "treasurer@example.org",
            address: "1 Fictional Towpath\n00000 Nowhere")
        _ = try await dispatcher.send(details, .console)
    }

    private func svg(_ name: String) throws -> Data { try embeddedAssets[name + ".svg"].orNotFound() }
}
