import Addresses
import CollettaAPI
import Networking

/// A page, with the actions of its forms.
protocol Screen: SendableMetatype {
    var visit: Visit { get }
    init(visit: Visit)
    static func routes(_ routes: inout Routes<Self>)
    func show() async throws -> HTTPResponse
}

struct Endpoint: Sendable {
    var template: String
    /// How large a file its form may carry.
    var fileBytes = 0
    /// False for what is not a page, and so needs neither the installation nor the member.
    var isPage = true
    var answer: @Sendable (Visit) async throws -> HTTPResponse
}

struct Site {
    private(set) var router = Router<Endpoint>()

    init(screens: [any Screen.Type]) {
        for screen in screens { add(screen) }
    }

    private mutating func add<Page: Screen>(_: Page.Type) {
        var routes = Routes<Page>()
        Page.routes(&routes)
        for (method, endpoint) in routes.endpoints { router.add(method, endpoint.template, endpoint) }
    }
}

struct Routes<Page: Screen> {
    typealias Action = @Sendable (Page) async throws -> HTTPResponse

    fileprivate var endpoints: [(method: String, Endpoint)] = []

    mutating func page(_ address: Link, _ action: @escaping Action = { try await $0.show() }) {
        endpoints.append(("GET", Endpoint(template: address.description) { try await action(Page(visit: $0)) }))
    }

    mutating func file(_ address: Link, _ action: @escaping Action) {
        endpoints.append(
            ("GET", Endpoint(template: address.description, isPage: false) { try await action(Page(visit: $0)) }))
    }

    /// When the action is refused, the page is shown again with what was typed and why.
    mutating func action(_ address: Link, fileBytes: Int = 0, _ action: @escaping Action) {
        let endpoint = Endpoint(template: address.description, fileBytes: fileBytes) { visit in
            do {
                try visit.requireOwnForm()
                return try await action(Page(visit: visit))
            } catch let problem as Problem where problem.code != .notSignedIn && problem.code != .approvalRequired {
                visit.problem = problem
                return try await Page(visit: visit).show()
            }
        }
        endpoints.append(("POST", endpoint))
    }

    /// A page whose one form posts to the page's own address.
    mutating func form(_ address: Link, fileBytes: Int = 0, _ submit: @escaping Action) {
        page(address)
        action(address, fileBytes: fileBytes, submit)
    }
}
