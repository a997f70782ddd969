import CollettaAPI
import Foundation
import Observation

/// Who runs the site, and on which terms.
@MainActor @Observable public final class AboutModel {
    public let site: Resource<SiteDetails>
    public private(set) var logo: Data?

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        site = Resource(app) { try await app.send(GetSiteDetails()) }
    }

    /// Whom to ask for help.
    public var people: String? {
        site.value?.contactName ?? site.value?.operators.joined(separator: ", ").nonEmpty
    }

    public var mailLink: URL? { site.value?.contactEmail.flatMap { URL(string: "mailto:" + $0) } }

    public var phoneLink: URL? {
        guard let number = site.value?.contactPhone else { return nil }
        return URL(string: "tel:" + number.filter { $0 == "+" || $0.isNumber })
    }

    public func load() async {
        await site.load()
        guard app.installation?.logoVersion != nil else { return }
        logo = try? await app.send(GetLogo()).content
    }
}
