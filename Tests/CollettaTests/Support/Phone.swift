import CollettaAPI
import Cryptography
import Formats
import Foundation
import Synchronization
import Testing

@testable import Kernel

/// A paired device.
struct Phone: Sendable {
    let id: ID<Device>
    let key: PrivateKey
    /// With the device's own token.
    let caller: Caller

    func decision(_ decision: Approval.Decision, on approval: Approval) throws -> DecideApproval {
        let signature = try key.signature(of: Data(approval.textToSign(decision).utf8))
        return DecideApproval(id: approval.id, device: id, decision: decision, signature: signature.base64URL)
    }

    @discardableResult
    func decide(_ approval: Approval, _ answer: Approval.Decision) async throws -> Approval {
        try await caller(decision(answer, on: approval))
    }
}

/// By the token of the sign-in that they approve for.
let phones = Mutex<[String: Phone]>([:])

extension Caller {
    /// From now on this sign-in's steps are accepted on its first device, unless they are sent with `asked`.
    @discardableResult
    func paired() async throws -> Caller {
        let phone = try await newPhone()
        phones.withLock { $0[call.credential.token ?? ""] = phone }
        return self
    }

    func newPhone() async throws -> Phone {
        let pairing = try await self(StartPairing(termsAccepted: true))
        let token = try await self(ValidatePairing(id: pairing.id, code: lastCode())).token
        let key = try PrivateKey(p256: Data(Randomness.system.bytes(32)))
        let publicKey = try #require(PublicKey(.es256, point: key.point)).der.base64URL
        let device = try await self(PairDevice(token: #require(token), name: "Phone", publicKey: publicKey))
        return Phone(id: device.id, key: key, caller: using(try #require(device.token)))
    }

    func lastCode() async throws -> String {
        let codes = try await self(ListSandboxOutbox()).items.compactMap {
            $0.text.firstMatch(of: /(\d{6}) is your code/)?.1
        }
        return String(try #require(codes.first))
    }

    /// Sends an operation that must wait for approval.
    func asked(_ operation: some APIOperation, sourceLocation: SourceLocation = #_sourceLocation) async throws
        -> Approval
    {
        let problem = await #expect(throws: Problem.self, sourceLocation: sourceLocation) {
            try await dispatcher.send(operation, call)
        }
        return try #require(problem?.approval, "\(problem?.message.description ?? "")", sourceLocation: sourceLocation)
    }

    func result<Output: Decodable>(of asked: Approval) async throws -> Output {
        let approval = try await self(GetApproval(id: asked.id, key: asked.key))
        if let code = approval.errorCode { throw Problem(code, Message(verbatim: approval.error ?? "")) }
        return try JSON(parsing: JSON.data(encoding: approval.result)).decoded()
    }

    /// Sends an operation, and approves it with the code that comes by mail.
    @discardableResult
    func byMail<Operation: APIOperation>(_ operation: Operation) async throws -> Operation.Output {
        let approval = try await asked(operation)
        try await self(ConfirmApproval(id: approval.id, method: .email, code: lastCode()))
        return try await result(of: approval)
    }
}

extension Call.Credential {
    var token: String? { if case .token(let token) = self { token } else { nil } }
}
