import CollettaAPI
import CollettaClient
import Foundation

/// Speaks the JSON envelope, and repeats a request that got no answer from the server.
struct Envelope: Sendable {
    private static let longestWaitSeconds: Double = 60

    let server: URL
    let settings: Colletta.Settings

    /// Returns the header of a reply that is no failure. Every try carries the same `rid`.
    func send(_ endpoint: Endpoint, _ header: Fields, sid: String?, rid: String) async throws(CollettaError) -> Fields {
        let outgoing = request(endpoint, header, sid: sid, rid: rid)
        var pauses = settings.retryPauses[...]
        while true {
            do {
                return try await attempt(outgoing, operation: endpoint.operation)
            } catch {
                guard error.kind == .network || error.kind == .server, let pause = pauses.popFirst() else {
                    throw error
                }
                try await Self.sleep(for: pause)
            }
        }
    }

    static func sleep(for pause: Duration) async throws(CollettaError) {
        guard (try? await Task.sleep(for: pause)) != nil else { throw CollettaError.cancelled }
    }

    private func request(_ endpoint: Endpoint, _ header: Fields, sid: String?, rid: String) -> TransportRequest {
        var call: Fields = [
            "dom": .string(settings.dom),
            "app": .string(settings.app),
            "srv": .string(endpoint.service),
            "op": .string(endpoint.operation),
            "rid": .string(rid),
            "header": .object(header),
        ]
        call["sid"] = sid.map { .string($0) }
        let envelope: Fields = ["req": .object(call)]
        var request = TransportRequest(postingJSON: envelope.json, to: server.appendingPathComponent("json"))
        request.headers["Accept-Language"] = settings.language
        request.timeoutSeconds = settings.timeoutSeconds + (header["wait"] == nil ? 0 : Self.longestWaitSeconds)
        return request
    }

    private func attempt(_ request: TransportRequest, operation: String) async throws(CollettaError) -> Fields {
        guard !Task.isCancelled else { throw CollettaError.cancelled }
        let reply: TransportReply
        do {
            reply = try await settings.transport.send(request)
        } catch {
            guard !Task.isCancelled else { throw CollettaError.cancelled }
            throw CollettaError(.network, "The server could not be reached: \(error.localizedDescription)")
        }
        guard reply.status == 200 else { throw Self.failure(ofStatus: reply.status) }
        return try Self.header(in: reply.body, operation: operation)
    }

    private static func failure(ofStatus status: Int) -> CollettaError {
        var error =
            switch status {
            case 408, 429, 500...: CollettaError(.server, "The server is not available (HTTP \(status)).")
            default: CollettaError(.unreadable, "The reply had the HTTP status \(status).")
            }
        error.status = status
        return error
    }

    private static func header(in body: Data, operation: String) throws(CollettaError) -> Fields {
        let envelope = try? JSONDecoder().decode(TolerantJSON.self, from: body)
        guard let reply = envelope?.value["res"], let header = reply["header"]?.members else {
            throw CollettaError.unreadable
        }
        if let code = header["err"], code != .null { throw failure(in: header) }
        guard reply["op"]?.string == operation else { throw CollettaError.unreadable }
        return header
    }

    private static func failure(in header: Fields) -> CollettaError {
        guard let code = header["err"]?.string else { return .unreadable }
        let kind: FailureKind =
            switch code {
            case "APPROVAL_REQUIRED": .approval
            case "INTERNAL_ERROR", "UNAVAILABLE": .server
            default: .refused
            }
        var error = CollettaError(kind, header["message"]?.string ?? code, code: code, field: header["field"]?.string)
        error.retryAfterSeconds = header["retryAfterSeconds"]?.integer
        error.approvalFields = header["approval"]?.members
        return kind == .approval && error.approvalFields?["id"]?.string == nil ? .unreadable : error
    }
}
