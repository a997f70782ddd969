import CollettaAPI
import Formats
import Foundation
import Networking

/// The pages. They reach the server through operations alone.
package struct WebApp: Sendable {
    private let sender: any OperationSender
    private let publicURL: String
    private let openAPI: @Sendable () -> JSON
    private let site = Site(screens: declaredScreens)

    static let formLimitBytes = 256 << 10

    package init(sender: any OperationSender, publicURL: String, openAPI: @escaping @Sendable () -> JSON) {
        self.sender = sender
        self.publicURL = publicURL
        self.openAPI = openAPI
    }

    package func bodyLimitBytes(for head: HTTPRequest) -> Int {
        guard head.isMultipart, case .found(let endpoint, _) = site.router.match(head.method, head.path) else {
            return Self.formLimitBytes
        }
        return Self.formLimitBytes + endpoint.fileBytes
    }

    package func credential(of request: HTTPRequest) -> Call.Credential {
        CookieJar(request, publicURL: publicURL).credential
    }

    package func respond(to request: HTTPRequest) async -> (HTTPResponse, route: String) {
        if let asset = Assets.response(to: request) { return (asset, "asset") }
        switch site.router.match(request.method, request.path) {
        case .found(let endpoint, let parameters):
            let visit = Visit(request, parameters: parameters, sender: sender, publicURL: publicURL, openAPI: openAPI)
            return (await visit.answer(with: endpoint), endpoint.template)
        case .wrongMethod: return await respond(to: request, refusing: .methodNotAllowed)
        case .malformed: return await respond(to: request, refusing: .malformedAddress)
        case .missing: return await respond(to: request, refusing: .notFound)
        }
    }

    package func respond(to request: HTTPRequest, refusing problem: Problem) async -> (HTTPResponse, route: String) {
        let visit = Visit(request, parameters: [:], sender: sender, publicURL: publicURL, openAPI: openAPI)
        try? await visit.identify()
        return (visit.finishing(ProblemPage(visit: visit).show(problem)), "other")
    }
}
