import Addresses
import CollettaAPI
import Formats
import Foundation
import Languages
import Markup
import Networking

/// What a phone needs to install the app, and the other addresses that belong to no page.
final class InstallablePage: Screen, Routed {
    static func routes(_ routes: inout Routes<InstallablePage>) {
        routes.page(.offline)
        routes.page(.manifest) { try $0.manifest() }
        routes.file(.appIcon) { try await $0.appIcon() }
        routes.file(.picture(.parameter, size: .parameter("size"))) { try await $0.picture() }
        routes.action(.language) { try await $0.changeLanguage() }
    }

    func show() -> HTTPResponse {
        if let problem = visit.problem { return ProblemPage(visit: visit).show(problem) }
        return bareDocument(
            t("You are offline"),
            """
            <section class="outcome"><h1>\(t("You are offline"))</h1><p>\(t("Check your connection, then try again."))\
            </p>
            <div class="actions"><a class="button" href="">\(t("Try again"))</a></div></section>
            """)
    }

    private func manifest() throws -> HTTPResponse {
        let plain = [192, 512].map { (link: Assets.link("icon-\($0).png"), size: $0) }
        let icons = (appIconLink.map { [(link: $0, size: 512)] } ?? plain).map { link, size -> JSON in
            [
                "src": .string(link.description), "sizes": .string("\(size)x\(size)"), "type": "image/png",
                "purpose": "any maskable",
            ]
        }
        let manifest: JSON = [
            "name": .string(visit.installation.name), "id": .string(Link.home.description),
            "start_url": .string(Link.home.description), "display": "standalone",
            "background_color": "#faf6ef", "theme_color": "#faf6ef", "icons": .array(icons),
        ]
        return HTTPResponse(contentType: "application/manifest+json", body: try JSON.data(encoding: manifest))
    }

    private func appIcon() async throws -> HTTPResponse {
        do {
            let icon = try await send(GetAppIcon())
            var response = HTTPResponse(icon)
            response.add("Cache-Control", "public, max-age=86400")
            return response
        } catch let problem as Problem where problem.code == .notFound {
            return redirect(to: Assets.link("icon-192.png"))
        }
    }

    private func picture() async throws -> HTTPResponse {
        guard let size = Picture.Size(rawValue: visit.parameters["size"] ?? "") else { throw Problem.notFound }
        let picture = try await send(GetPicture(id: id(), size: size))
        var response = HTTPResponse(picture)
        response.add("Cache-Control", "private, max-age=86400")
        return response
    }

    private func changeLanguage() async throws -> HTTPResponse {
        let language = try pickedLanguage()
        visit.remember(language)
        if visit.me != nil { try await send(UpdateProfile(language: language.code)) }
        return redirectBack()
    }
}

extension Link {
    fileprivate static let offline = Link(path: "/offline")
    static let manifest = Link(path: "/manifest.webmanifest")
    static let appIcon = Link(path: "/app-icon.png")
    static let language = Link(path: "/language")
}
