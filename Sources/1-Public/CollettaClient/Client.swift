import CollettaAPI
import Foundation

/// Calls one Colletta server as one member, device or guest.
public struct Client: Sendable {
    /// Such as `https://give.example.org`.
    public var server: URL
    /// From signing in, or from pairing a device.
    public var token: String?
    /// The value of `k` in a share link, by which a guest sees and gives to what it opens.
    public var shareKey: String?
    /// Of the server's refusals, such as `cs`.
    public var language: String?
    public var transport: any Transport
    /// The pauses before each further try of a call that got no answer, or only that of a server in trouble.
    public var retryPauses: [Duration] = [.milliseconds(300), .seconds(1), .seconds(3)]

    public init(server: URL, token: String? = nil, transport: any Transport = URLSessionTransport()) {
        self.server = server
        self.token = token
        self.transport = transport
    }

    /// Runs any operation. Every try carries the same idempotency key, so a lost reply never makes it act twice.
    @discardableResult
    public func send<Operation: APIOperation>(_ operation: Operation, idempotencyKey: String = UUID().uuidString)
        async throws(ClientError)
        -> Operation.Output
    {
        var request = try TransportRequest(operation, server: server)
        request.headers["Authorization"] = token.map { "Bearer " + $0 }
        request.headers["Accept-Language"] = language
        request.headers["Share-Key"] = shareKey
        if Operation.route.method != .get { request.headers["Idempotency-Key"] = idempotencyKey }

        var pauses = retryPauses[...]
        while true {
            do {
                return try await attempt(request)
            } catch {
                guard error.isWorthRetrying, let pause = pauses.popFirst() else { throw error }
                guard (try? await Task.sleep(for: pause)) != nil else { throw .cancelled }
            }
        }
    }

    private func attempt<Output: Decodable>(_ request: TransportRequest) async throws(ClientError) -> Output {
        let reply: TransportReply
        do {
            reply = try await transport.send(request)
        } catch {
            throw Task.isCancelled ? .cancelled : .noNetwork(error.localizedDescription)
        }
        switch reply.status {
        case 200:
            if let download = Download(contentType: reply.contentType ?? "", content: reply.body) as? Output {
                return download
            }
            return try Self.decoded(reply.body)
        case 202: throw .approvalRequired((try Self.decoded(reply.body) as ApprovalRequired).approval)
        case 500...: throw .serverDown(status: reply.status)
        default: throw .refused(try Self.decoded(reply.body))
        }
    }

    package static func decoded<Value: Decodable>(_ data: Data) throws(ClientError) -> Value {
        do {
            let decoder = JSONDecoder()
            if let key = CodingUserInfoKey.isLenient { decoder.userInfo[key] = true }
            return try decoder.decode(Lenient<Value>.self, from: data).value
        } catch {
            throw .unreadableReply("\(error)")
        }
    }
}

public enum ClientError: Error, Sendable, CustomStringConvertible {
    /// The server said no, and why.
    case refused(Problem)
    /// Nothing was done yet. Wait for the approval with `outcome(of:)`.
    case approvalRequired(Approval)
    /// It was declined, expired, or could no longer run.
    case notApproved(Approval)
    /// The operation may or may not have run. Send it again with the same idempotency key.
    case noNetwork(String)
    /// The same holds here.
    case serverDown(status: Int)
    case unreadableReply(String)
    /// The operation could not be made into a request, or the signer would not sign.
    case notSent(String)
    case cancelled

    public var description: String {
        switch self {
        case .refused(let problem): problem.message.description
        case .approvalRequired: "This needs approval first."
        case .notApproved(let approval): approval.error ?? "The approval is \(approval.state.rawValue)."
        case .noNetwork(let reason): "The server could not be reached: \(reason)"
        case .serverDown(let status): "The server is in trouble: it answered \(status)."
        case .unreadableReply(let reason): "The server's reply could not be read: \(reason)"
        case .notSent(let reason): "Nothing was sent: \(reason)"
        case .cancelled: "The call was cancelled."
        }
    }

    var isWorthRetrying: Bool {
        switch self {
        case .noNetwork, .serverDown: true
        default: false
        }
    }
}
