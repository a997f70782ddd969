import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Networking
import Runtime
import Web

/// Takes every HTTP request, hands it to the REST API or the web app, and logs and counts it.
final class FrontDoor: HTTPHandler {
    struct Settings {
        var trustedProxies = TrustedProxies()
        var corsOrigins: Set<String> = []
        var metricsToken: String?
        /// The iOS app's team and bundle id, for universal links.
        var appleAppID: String?
        var envelopeNames = EnvelopeDoor.Names()
    }

    private let dispatcher: Dispatcher
    private let rest: RESTDoor
    private let web: WebApp
    private let settings: Settings
    private let log: Log
    private let metrics = Metrics()

    /// Only a file makes a body larger than this.
    private static let uploadBytes = 256 << 10

    init(_ dispatcher: Dispatcher, publicURL: String, settings: Settings, log: Log) {
        self.dispatcher = dispatcher
        self.settings = settings
        self.log = log
        rest = RESTDoor(sender: dispatcher, corsOrigins: settings.corsOrigins, envelopeNames: settings.envelopeNames)
        web = WebApp(sender: dispatcher, publicURL: publicURL, openAPI: { OpenAPIDocument.standard })
    }

    func bodyLimitBytes(for head: HTTPRequest) -> Int {
        RESTDoor.serves(head) ? rest.bodyLimitBytes(for: head) : web.bodyLimitBytes(for: head)
    }

    /// Only members may fill the server's memory with a picture, and only operators with anything larger.
    func mayUpload(_ head: HTTPRequest, limitBytes: Int) async -> Bool {
        guard let credential = RESTDoor.serves(head) ? try? RESTDoor.credential(of: head) : web.credential(of: head),
            let me = try? await dispatcher.send(GetMe(), Call(credential: credential, address: clientAddress(of: head)))
        else { return false }
        return me.role == .operator || limitBytes < UploadStatement.maximumFileBytes
    }

    func executor(for request: HTTPRequest) -> (any TaskExecutor)? {
        if request.method == "GET" { return dispatcher.queryExecutor }
        let bytes = request.parts.values.reduce(request.body.count) { $0 + $1.content.count }
        return bytes > Self.uploadBytes ? dispatcher.uploadExecutor : nil
    }

    func respond(to request: HTTPRequest) async -> HTTPResponse {
        await observe(request) { request in
            switch request.path {
            case "/health": (await health(), "/health")
            case "/metrics" where settings.metricsToken != nil: (await metrics(for: request), "/metrics")
            case "/.well-known/apple-app-site-association" where settings.appleAppID != nil: (appLinks, request.path)
            default: await RESTDoor.serves(request) ? rest.respond(to: request) : web.respond(to: request)
            }
        }
    }

    func respond(to head: HTTPRequest, refusing refusal: BodyRefusal) async -> HTTPResponse {
        let problem =
            switch refusal {
            case .tooLarge(let limitBytes): Problem.tooLarge(limitBytes: limitBytes)
            case .malformed: Problem.unreadableRequest
            case .busy: Problem.busy
            }
        return await observe(head) { head in
            await RESTDoor.serves(head)
                ? rest.respond(to: head, refusing: problem) : web.respond(to: head, refusing: problem)
        }
    }

    /// Only a route's template is logged, since a real path or query may hold a secret.
    private func observe(_ request: HTTPRequest, _ answer: (HTTPRequest) async -> (HTTPResponse, route: String)) async
        -> HTTPResponse
    {
        let start = ContinuousClock.now
        var request = request
        request.peerAddress = clientAddress(of: request)
        var (response, route) = await answer(request)
        response.add("X-Content-Type-Options", "nosniff")
        let microseconds = Int((ContinuousClock.now - start).attoseconds / 1_000_000_000_000)
        metrics.count(route: route, status: response.status, microseconds: microseconds)
        log(
            response.status >= 500 ? .warning : .debug, "request",
            [
                "method": String(request.method.prefix(10)), "route": route, "status": String(response.status),
                "microseconds": String(microseconds), "address": request.peerAddress,
            ])
        return response
    }

    private func clientAddress(of request: HTTPRequest) -> String {
        settings.trustedProxies.clientAddress(of: request)
    }

    private var appLinks: HTTPResponse {
        let claimed = [
            "/p/*", "/u/*", "/s", "/lists/*", "/friends/join", "/gifts", "/gifts/*", "/dues/*", "/refunds/*",
            "/register",
            "/approvals/*", "/sign-up", "/reset-password", "/verify-email",
        ]
        let paths = claimed.map { ["/": .string($0)] as JSON }
        let app: JSON = ["appIDs": [.string(settings.appleAppID ?? "")], "components": .array(paths)]
        return HTTPResponse(
            contentType: "application/json",
            body: (try? JSON.data(encoding: ["applinks": ["details": [app]]] as JSON)) ?? Data())
    }

    private func health() async -> HTTPResponse {
        guard (try? await dispatcher.checkHealth()) != nil else { return HTTPResponse(Problem.busy) }
        return HTTPResponse(contentType: "application/json", body: Data(#"{"status":"ok"}"#.utf8))
    }

    private func metrics(for request: HTTPRequest) async -> HTTPResponse {
        guard let token = settings.metricsToken, secretsMatch(request.headers["authorization"] ?? "", "Bearer " + token)
        else {
            return HTTPResponse(Problem.signInRequired)
        }
        let text = metrics.text(books: try? await dispatcher.send(GetBooks(), .console))
        return HTTPResponse(contentType: "text/plain; version=0.0.4", body: Data(text.utf8))
    }
}
