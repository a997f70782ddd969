import CollettaAPI
import Formats
import Foundation
import Kernel
import Languages
import Networking
import Providers
import Web

/// Maps HTTP onto the operation table. It reads no cookie, so no other site can make a browser call it as a member.
final class RESTDoor: Sendable {
    private let sender: any OperationSender
    private let envelope: EnvelopeDoor
    private let corsOrigins: Set<String>
    private let router: Router<Destination>

    private enum Destination {
        case operation(any APIOperation.Type)
        case homeBanking(path: String, HomeBankingDoor.Answer)
    }

    private static let jsonLimitBytes = 128 << 10
    private static let openAPI = (try? JSON.data(encoding: OpenAPIDocument.standard)) ?? Data()

    init(sender: any OperationSender, corsOrigins: Set<String>, envelopeNames: EnvelopeDoor.Names) {
        envelope = EnvelopeDoor(sender: sender, names: envelopeNames)
        self.sender = sender
        self.corsOrigins = corsOrigins
        var router = Router<Destination>()
        for operation in Registry.standard.operations {
            router.add(operation.route.method.rawValue, operation.route.path, .operation(operation))
        }
        for (method, name, answer) in HomeBankingDoor.routes {
            router.add(method, HomeBankingDoor.prefix + name, .homeBanking(path: HomeBankingDoor.prefix + name, answer))
        }
        self.router = router
    }

    static func serves(_ request: HTTPRequest) -> Bool {
        request.path.utf8.starts(with: "/v1/".utf8) || request.path.utf8.starts(with: HomeBankingDoor.prefix.utf8)
            || request.path == EnvelopeDoor.path
    }

    func bodyLimitBytes(for head: HTTPRequest) -> Int {
        guard case .found(.operation(let type as any UploadOperation.Type), _) = router.match(head.method, head.path)
        else {
            return Self.jsonLimitBytes
        }
        return type.maximumFileBytes
    }

    func respond(to request: HTTPRequest) async -> (HTTPResponse, route: String) {
        guard case .found(.operation(let type), let parameters) = router.match(request.method, request.path) else {
            return await respondOtherwise(to: request)
        }
        return await (answer(request) { try await run(type, parameters, request) }, type.route.path)
    }

    /// Kept apart, so that a waiting request does not hold the stack for all this.
    @inline(never) private func respondOtherwise(to request: HTTPRequest) async -> (HTTPResponse, route: String) {
        if request.method == "OPTIONS" { return (finishing(preflight(request), for: request), "preflight") }
        if request.path == EnvelopeDoor.path {
            return (finishing(await envelope.respond(to: request), for: request), request.path)
        }
        if request.path == "/v1/openapi.json", request.method == "GET" {
            return (
                finishing(HTTPResponse(contentType: "application/json", body: Self.openAPI), for: request), request.path
            )
        }
        switch router.match(request.method, request.path) {

        case .found(.homeBanking(let path, let answer), _):
            let response = await self.answer(request) {
                var call = try call(of: request)
                call.isFromHomeBanking = true
                let door = try HomeBankingDoor(
                    sender: sender, call: call, input: .object(fields(of: request, hasFile: false)))
                return HTTPResponse(contentType: "application/json", body: try JSON.data(encoding: await answer(door)))
            }
            return (response, path)
        case .wrongMethod(let allowed):
            var refusal = respond(to: request, refusing: .methodNotAllowed)
            refusal.0.add("Allow", allowed.joined(separator: ", "))
            return refusal
        case .malformed: return respond(to: request, refusing: .malformedAddress)
        case .missing, .found(.operation, _): return respond(to: request, refusing: .notFound)
        }
    }

    func respond(to request: HTTPRequest, refusing problem: Problem) -> (HTTPResponse, route: String) {
        if request.path == EnvelopeDoor.path {
            return (finishing(EnvelopeDoor.respond(to: request, refusing: problem), for: request), request.path)
        }
        var translated = problem
        translated.message = Message(
            verbatim: Language.accepted(by: request.headers["accept-language"])(problem.message))
        return (finishing(HTTPResponse(translated), for: request), "other")
    }

    private func answer(_ request: HTTPRequest, by work: () async throws -> HTTPResponse) async
        -> HTTPResponse
    {
        do {
            return finishing(try await work(), for: request)
        } catch {
            return respond(to: request, refusing: error as? Problem ?? .internalError).0
        }
    }

    private func fields(of request: HTTPRequest, hasFile: Bool) throws -> [String: JSON] {
        guard let query = URLEncoding.fields(request.query.utf8) else { throw Problem.malformedAddress }
        var fields = query.compactMapValues { $0.isEmpty ? nil : JSON.parameter($0) }
        guard request.parts.isEmpty else {
            throw Problem(.malformedRequest, "Send JSON, or a file, as the whole body and not as a form.")
        }
        if hasFile {
            fields["file"] = .file(request.body)
        } else if !request.body.isEmpty {
            guard case .object(let members) = try JSON(parsing: request.body) else {
                throw Problem(.malformedRequest, "Expected an object.")
            }
            fields.merge(members) { $1 }
        }
        return fields
    }

    private func run<Operation: APIOperation>(_: Operation.Type, _ parameters: [String: String], _ request: HTTPRequest)
        async throws -> HTTPResponse
    {
        var fields = try fields(of: request, hasFile: Operation.self is any UploadOperation.Type)
        fields.merge(parameters.mapValues(JSON.parameter)) { $1 }
        for (field, header) in Operation.route.headers {
            fields[field] = request.headers[header.lowercased()].map(JSON.parameter)
        }

        let output = try await sender.send(JSON.object(fields).decoded(as: Operation.self), call(of: request))
        if Operation.Output.self == Download.self, let download = output as? Download {
            return HTTPResponse(download)
        }
        let body = try JSON.reply(output)
        var response = HTTPResponse(contentType: "application/json", body: body)
        // Stripe takes no answer without it.
        if Operation.self == ReceiveStripeAuthorization.self { response.add("Stripe-Version", Stripe.version) }
        return response
    }

    static func credential(of request: HTTPRequest) throws -> Call.Credential {
        guard let header = request.headers["authorization"] else { return .guest }
        let scheme = String(decoding: header.utf8.prefix(7), as: UTF8.self)
        guard header.utf8.count > 7, scheme.lowercased() == "bearer " else { throw Problem.signInRequired }
        return .token(String(Substring(header.utf8.dropFirst(7).drop { $0 == UInt8(ascii: " ") })))
    }

    private func call(of request: HTTPRequest) throws -> Call {
        var call = Call(
            credential: try Self.credential(of: request), idempotencyKey: request.headers["idempotency-key"],
            address: request.peerAddress, userAgent: request.headers["user-agent"] ?? "")
        call.wantsHeadersOnly = request.method == "HEAD"
        call.shareKey = request.headers["share-key"]
        return call
    }

    private func preflight(_ request: HTTPRequest) -> HTTPResponse {
        var response = HTTPResponse(status: 204)
        guard corsOrigins.contains(request.headers["origin"] ?? "") else { return response }
        response.add("Access-Control-Allow-Methods", "GET, POST, PUT, DELETE")
        response.add("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, Share-Key")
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
        if let approval = problem.approval, let body = try? JSON.data(encoding: ApprovalRequired(approval: approval)) {
            self.init(status: problem.code.status, contentType: "application/json", body: body)
            return
        }
        let body = (try? JSON.data(encoding: problem)) ?? Data()
        self.init(status: problem.code.status, contentType: "application/problem+json", body: body)
        if let seconds = problem.retryAfterSeconds { add("Retry-After", String(seconds)) }
        if status == 401 { add("WWW-Authenticate", "Bearer") }
    }
}
