import CollettaAPI
import Features
import Formats
import Foundation
import Languages
import Networking

/// Maps HTTP onto the operation table. It reads no cookie, so no other site can make a browser call it as a member.
struct RESTDoor {
    private let sender: any OperationSender
    private let corsOrigins: Set<String>
    private var router = Router<any APIOperation.Type>()

    private static let jsonLimitBytes = 128 << 10
    private static let openAPI = (try? JSON.data(encoding: OpenAPIDocument.make(from: operationTable))) ?? Data()

    init(sender: any OperationSender, corsOrigins: Set<String>) {
        self.sender = sender
        self.corsOrigins = corsOrigins
        for operation in operationTable { router.add(operation.route.method.rawValue, operation.route.path, operation) }
    }

    static func serves(_ request: HTTPRequest) -> Bool {
        request.path.utf8.starts(with: "/v1/".utf8)
    }

    func bodyLimitBytes(for head: HTTPRequest) -> Int {
        guard case .found(let type as any UploadOperation.Type, _) = router.match(head.method, head.path) else {
            return Self.jsonLimitBytes
        }
        return type.maximumFileBytes
    }

    func respond(to request: HTTPRequest) async -> (HTTPResponse, route: String) {
        if request.method == "OPTIONS" { return (finishing(preflight(request), for: request), "preflight") }
        if request.path == "/v1/openapi.json", request.method == "GET" {
            return (
                finishing(HTTPResponse(contentType: "application/json", body: Self.openAPI), for: request), request.path
            )
        }
        switch router.match(request.method, request.path) {
        case .found(let type, let parameters):
            do {
                return (finishing(try await run(type, parameters, request), for: request), type.route.path)
            } catch {
                return (respond(to: request, refusing: error as? Problem ?? .internalError).0, type.route.path)
            }
        case .wrongMethod(let allowed):
            var refusal = respond(to: request, refusing: .methodNotAllowed)
            refusal.0.add("Allow", allowed.joined(separator: ", "))
            return refusal
        case .malformed: return respond(to: request, refusing: .malformedAddress)
        case .missing: return respond(to: request, refusing: .notFound)
        }
    }

    func respond(to request: HTTPRequest, refusing problem: Problem) -> (HTTPResponse, route: String) {
        var translated = problem
        translated.message = Message(
            verbatim: Language.accepted(by: request.headers["accept-language"])(problem.message))
        return (finishing(HTTPResponse(translated), for: request), "other")
    }

    private func run<Operation: APIOperation>(_: Operation.Type, _ parameters: [String: String], _ request: HTTPRequest)
        async throws
        -> HTTPResponse
    {
        guard let query = URLEncoding.fields(request.query.utf8) else { throw Problem.malformedAddress }
        var fields = query.compactMapValues { $0.isEmpty ? nil : JSON.parameter($0) }
        guard request.parts.isEmpty else {
            throw Problem(.malformedRequest, "Send JSON, or a file, as the whole body and not as a form.")
        }
        if Operation.self is any UploadOperation.Type {
            fields["file"] = .file(request.body)
        } else if !request.body.isEmpty {
            guard case .object(let members) = try JSON(parsing: request.body) else {
                throw Problem(.malformedRequest, "Expected an object.")
            }
            fields.merge(members) { $1 }
        }
        fields.merge(parameters.mapValues(JSON.parameter)) { $1 }

        let output = try await sender.send(JSON.object(fields).decoded(as: Operation.self), call(of: request))
        if Operation.Output.self == Download.self, let download = output as? Download {
            return HTTPResponse(contentType: download.contentType, body: download.content)
        }
        let body = try (output as? any DirectJSON)?.directJSON ?? JSON.data(encoding: output)
        return HTTPResponse(contentType: "application/json", body: body)
    }

    static func credential(of request: HTTPRequest) throws -> Call.Credential {
        guard let header = request.headers["authorization"] else { return .guest }
        guard header.utf8.count > 7, header.prefix(7).lowercased() == "bearer " else { throw Problem.signInRequired }
        return .token(String(header.dropFirst(7).drop { $0 == " " }))
    }

    private func call(of request: HTTPRequest) throws -> Call {
        Call(
            credential: try Self.credential(of: request), idempotencyKey: request.headers["idempotency-key"],
            address: request.peerAddress, userAgent: request.headers["user-agent"] ?? "")
    }

    private func preflight(_ request: HTTPRequest) -> HTTPResponse {
        var response = HTTPResponse(status: 204)
        guard corsOrigins.contains(request.headers["origin"] ?? "") else { return response }
        response.add("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE")
        response.add("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key")
        response.add("Access-Control-Max-Age", "7200")
        return response
    }

    private func finishing(_ unfinished: HTTPResponse, for request: HTTPRequest) -> HTTPResponse {
        var response = unfinished
        response.add("Cache-Control", "no-store")
        if let origin = request.headers["origin"], corsOrigins.contains(origin) {
            response.add("Access-Control-Allow-Origin", origin)
            response.add("Access-Control-Expose-Headers", "Retry-After")
            response.add("Vary", "Origin")
        }
        return response
    }
}

extension HTTPResponse {
    init(_ problem: Problem) {
        let body = (try? JSON.data(encoding: problem)) ?? Data()
        self.init(status: problem.code.status, contentType: "application/problem+json", body: body)
        if let seconds = problem.retryAfterSeconds { add("Retry-After", String(seconds)) }
        if status == 401 { add("WWW-Authenticate", "Bearer") }
    }
}
