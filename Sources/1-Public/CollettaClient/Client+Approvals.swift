import CollettaAPI
import Foundation

/// A P-256 key that never leaves its holder, such as one in the Secure Enclave.
public protocol ApprovalSigner: Sendable {
    /// SubjectPublicKeyInfo in DER.
    var publicKey: Data { get }
    /// ECDSA with SHA-256, as DER or as r and s side by side.
    func signature(of message: Data) async throws -> Data
}

/// Asking, and waiting for the member's answer.
extension Client {
    private static let waitSeconds = 50

    /// Runs an operation and, if it needs approval, waits for that. `onApproval` can tell the member to look at their phone.
    public func sendAndWait<Operation: APIOperation>(
        _ operation: Operation, idempotencyKey: String = UUID().uuidString,
        onApproval: @Sendable (Approval) async -> Void = { _ in }
    ) async throws(ClientError) -> Operation.Output {
        do {
            return try await send(operation, idempotencyKey: idempotencyKey)
        } catch {
            guard case .approvalRequired(let pending) = error else { throw error }
            await onApproval(pending)
            return try Self.result(of: await outcome(of: pending))
        }
    }

    /// The output of the operation that an accepted approval has run.
    public static func result<Output: Decodable>(of approval: Approval) throws(ClientError) -> Output {
        guard approval.state == .accepted else { throw .notApproved(approval) }
        return try decoded((try? JSONEncoder().encode(approval.result)) ?? Data())
    }

    /// Returns once it is no longer pending. For one that was renewed, it returns the renewal.
    public func outcome(of approval: Approval) async throws(ClientError) -> Approval {
        var poll = GetApproval(id: approval.id, wait: Self.waitSeconds, key: approval.key)
        while true {
            let latest = try await send(poll)
            if let renewal = latest.renewedAs {
                poll = GetApproval(id: renewal, wait: Self.waitSeconds)
            } else if latest.state != .pending {
                return latest
            }
        }
    }
}

/// Being the approving device.
extension Client {
    /// Pairs with the link from a pairing's QR code. Keep the device's `token`: the client that is returned uses it.
    public static func pair(
        link: URL, name: String, signer: some ApprovalSigner, transport: any Transport = URLSessionTransport()
    )
        async throws(ClientError) -> (client: Client, device: Device)
    {
        guard
            let token = URLComponents(url: link, resolvingAgainstBaseURL: true)?.queryItems?.first(where: {
                $0.name == "payload"
            })?.value,
            link.host() != nil, let server = URL(string: "/", relativeTo: link)?.absoluteURL
        else { throw .notSent("This is not a pairing link.") }
        let device = try await Client(server: server, transport: transport).send(
            PairDevice(token: token, name: name, publicKey: base64URL(signer.publicKey)))
        return (Client(server: server, token: device.token, transport: transport), device)
    }

    /// Returns the pending approvals after that one, oldest first, as soon as there is any.
    public func nextApprovals(after last: ID<Approval>? = nil) async throws(ClientError) -> [Approval] {
        while true {
            let pending = try await send(ListPendingApprovals(after: last, wait: Self.waitSeconds)).items
            if !pending.isEmpty { return pending }
        }
    }

    /// Signs the approval's `statement`, so show the member that, or its `lines`, and nothing else.
    @discardableResult
    public func decide(
        _ approval: Approval, _ decision: Approval.Decision, as device: ID<Device>, signer: some ApprovalSigner
    )
        async throws(ClientError) -> Approval
    {
        let signature: Data
        do {
            signature = try await signer.signature(of: Data(approval.textToSign(decision).utf8))
        } catch {
            throw .notSent(error.localizedDescription)
        }
        return try await send(
            DecideApproval(id: approval.id, device: device, decision: decision, signature: Self.base64URL(signature)))
    }

    package static func base64URL(_ data: Data) -> String {
        String(data.base64EncodedString().prefix { $0 != "=" }.map { $0 == "+" ? "-" : $0 == "/" ? "_" : $0 })
    }
}
