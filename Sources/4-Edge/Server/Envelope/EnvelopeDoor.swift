import CollettaAPI
import Cryptography
import Formats
import Foundation
import Languages
import Networking

/// `POST /json`: the protocol that banking apps speak. It answers everything with the status 200.
struct EnvelopeDoor {
    struct Names {
        var domain = "default"
        var app = "colletta"
    }

    static let path = "/json"

    let sender: any OperationSender
    let names: Names

    private static let calls = Dictionary(EnvelopeCall.all.map { ([$0.service, $0.name], $0) }) { first, _ in first }

    func respond(to request: HTTPRequest) async -> HTTPResponse {
        guard request.method == "POST" else { return Self.respond(to: request, refusing: .methodNotAllowed) }
        guard let envelope = (try? JSON(parsing: request.body))?["req"], let service = envelope["srv"]?.text,
            let name = envelope["op"]?.text
        else { return Self.respond(to: request, refusing: .unreadableRequest) }
        let call = Self.calls[[service, name]]
        let language = Language.accepted(by: request.headers["accept-language"])
        let header: JSON
        if envelope["dom"]?.text ?? names.domain != names.domain || envelope["app"]?.text ?? names.app != names.app {
            header = [
                "err": "UNKNOWN_APP", "message": .string(language(Message("This server has another dom or app."))),
            ]
        } else if let call {
            do {
                header = try await run(call.operation, as: call, envelope, request)
            } catch {
                header = Self.header(of: error as? Problem ?? .internalError, aliases: call.aliases, in: language)
            }
        } else {
            header = [
                "err": "UNKNOWN_OPERATION", "message": .string(language(Message("There is no such srv and op."))),
            ]
        }
        return Self.response([
            "srv": .string(service.cut(toScalars: 100)), "op": .string(name.cut(toScalars: 100)), "header": header,
        ])
    }

    static func respond(to request: HTTPRequest, refusing problem: Problem) -> HTTPResponse {
        response([
            "srv": "", "op": "",
            "header": header(of: problem, aliases: [:], in: .accepted(by: request.headers["accept-language"])),
        ])
    }

    private func run<Operation: APIOperation>(
        _: Operation.Type, as entry: EnvelopeCall, _ envelope: JSON, _ request: HTTPRequest
    ) async throws -> JSON {
        guard case .object(var fields) = envelope["header"] ?? [:] else {
            throw Problem.invalid("header", "Expected an object.")
        }
        for (field, alias) in entry.aliases { fields[field] = fields[alias] }
        // These apps often send numbers and truth values as text.
        fields = fields.mapValues { if case .string(let text) = $0 { .parameter(text) } else { $0 } }
        let operation = try JSON.object(fields).decoded(as: Operation.self)

        // An app may still send the sid that has ended when it signs in again.
        let sid =
            Operation.route.access == .anyone && entry.service == "register" ? nil : envelope["sid"]?.text?.nonEmpty
        var key = envelope["rid"]?.text?.nonEmpty
        // Guests share their keys, so a short one is made as hard to guess as the secrets that come with it.
        if operation is RequestAppCode, key?.utf8.count ?? 0 < 22 { key = nil }
        if sid == nil, let rid = key { key = digest(try JSON.data(encoding: operation) + Data(rid.utf8)).base64URL }
        let call = Call(
            credential: sid.map { .token($0) } ?? .guest, idempotencyKey: key, address: request.peerAddress,
            userAgent: request.headers["user-agent"] ?? "")
        let output = try await JSON(parsing: JSON.data(encoding: sender.send(operation, call)))
        return entry.reply.map { .object(Dictionary($0.map { ($1, output[$0] ?? .null) }) { $1 }) } ?? output
    }

    private static func header(of problem: Problem, aliases: [String: String], in language: Language) -> JSON {
        let codes: [ProblemCode: String] = [
            .notSignedIn: "SESSION_EXPIRED", .wrongCredentials: "AUTHENTICATION_FAILURE",
            .suspended: "ACCOUNT_SUSPENDED", .userNotFound: "USER_NOTFOUND",
        ]
        let fields: [String: JSON?] = [
            "err": .string(codes[problem.code] ?? problem.code.rawValue.uppercased()),
            "message": .string(language(problem.message)),
            "field": problem.field.map { .string(aliases[$0] ?? $0) },
            "retryAfterSeconds": problem.retryAfterSeconds.map { .number(String($0)) },
            "approval": problem.approval.flatMap { try? JSON(parsing: JSON.data(encoding: $0)) },
        ]
        return .object(fields.compactMapValues { $0 })
    }

    private static func response(_ result: JSON) -> HTTPResponse {
        HTTPResponse(
            contentType: "application/json", body: (try? JSON.data(encoding: ["res": result] as JSON)) ?? Data())
    }
}
