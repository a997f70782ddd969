import Addresses
import CollettaAPI
import Networking

/// What every page has: its visit, and the parts that pages are made of.
///
/// It is a class so that those parts are compiled once. As a protocol, each page had its own copy of them.
class Screen {
    let visit: Visit

    required init(visit: Visit) {
        self.visit = visit
    }
}

/// A page, with the actions of its forms.
protocol Routed: Screen, SendableMetatype {
    static func routes(_ routes: inout Routes<Self>)
    func show() async throws -> HTTPResponse
}

struct Endpoint: Sendable {
    var template: String
    /// How large a file its form may carry.
    var fileBytes = 0
    /// False for what is not a page, and so needs neither the installation nor the member.
    var isPage = true
    var answer: Answer

    typealias Answer = @Sendable (Visit) async throws -> HTTPResponse
}

extension Endpoint {
    /// When the form is refused, its page is shown again with what was typed and why.
    @inline(never) fileprivate init(
        form address: Link, fileBytes: Int, submit: @escaping Answer, showAgain: @escaping Answer
    ) {
        self.init(template: address.description, fileBytes: fileBytes) { visit in
            do {
                try visit.requireOwnForm()
                // Without scripts, a search inside a form is a round trip that changes nothing.
                return try await visit.fields["_find"] == nil ? submit(visit) : showAgain(visit)
            } catch let problem as Problem where problem.code != .notSignedIn && problem.code != .approvalRequired {
                visit.problem = problem
                return try await showAgain(visit)
            }
        }
    }
}

struct Site {
    private(set) var router = Router<Endpoint>()

    init(screens: [any Routed.Type]) {
        for screen in screens { add(screen) }
    }

    private mutating func add<Page: Routed>(_: Page.Type) {
        var routes = Routes<Page>()
        Page.routes(&routes)
        for (method, endpoint) in routes.endpoints { router.add(method, endpoint.template, endpoint) }
    }
}

struct Routes<Page: Routed> {
    typealias Action = @Sendable (Page) async throws -> HTTPResponse

    fileprivate var endpoints: [(method: String, Endpoint)] = []

    mutating func page(_ address: Link, _ action: @escaping Action = { try await $0.show() }) {
        endpoints.append(("GET", Endpoint(template: address.description, answer: Self.answer(by: action))))
    }

    mutating func file(_ address: Link, _ action: @escaping Action) {
        endpoints.append(
            ("GET", Endpoint(template: address.description, isPage: false, answer: Self.answer(by: action))))
    }

    mutating func action(_ address: Link, fileBytes: Int = 0, _ action: @escaping Action) {
        let showAgain = Self.answer { try await $0.show() }
        endpoints.append(
            (
                "POST",
                Endpoint(form: address, fileBytes: fileBytes, submit: Self.answer(by: action), showAgain: showAgain)
            ))
    }

    private static func answer(by action: @escaping Action) -> Endpoint.Answer {
        { try await action(Page(visit: $0)) }
    }

    /// A page whose one form posts to the page's own address.
    mutating func form(_ address: Link, fileBytes: Int = 0, _ submit: @escaping Action) {
        page(address)
        action(address, fileBytes: fileBytes, submit)
    }
}
