import CollettaAPI
import CollettaClient
import Foundation
import Languages

extension AppModel {
    /// The client without its sign-in.
    var guest: Client {
        var guest = client
        guest.token = nil
        guest.language = t.language.code
        return guest
    }

    /// Runs an operation, by way of the approval sheet if it needs one.
    ///
    /// It is compiled once. A copy for each operation would take a third of this library's build.
    @_semantics("optimize.sil.specialize.generic.never")
    @discardableResult
    func send<Operation: APIOperation>(_ operation: Operation) async throws -> Operation.Output {
        client.language = t.language.code
        // Any other method sets a state. That is safe to repeat, while an old reply would leave a later change standing.
        guard Operation.route.method == .post, !(operation is any UploadOperation) else {
            return try await send(operation, by: client)
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let input = try Data("\(Operation.self)".utf8) + encoder.encode(operation)
        let step = UnsettledSteps.Step(member: me?.id, input: input)
        let key = unsettled.key(for: step)
        do {
            let output = try await send(operation, by: client, key: key)
            unsettled.settle(step)
            return output
        } catch let error as ClientError where error.isFinal {
            unsettled.settle(step)
            throw error
        }
    }

    /// Keeps nothing of the input for a repeat, so it suits an operation that holds a PIN.
    @_semantics("optimize.sil.specialize.generic.never")
    @discardableResult
    func send<Operation: APIOperation>(_ operation: Operation, by sender: Client, key: String = UUID().uuidString)
        async throws -> Operation.Output
    {
        do {
            return try await sender.send(operation, idempotencyKey: key)
        } catch {
            if error.problemCode == .notSignedIn, let token = sender.token { await noteEnd(of: token) }
            guard case .approvalRequired(let pending) = error else { throw error }
            return try Client.result(of: await outcome(of: pending))
        }
    }

    private func outcome(of pending: Approval) async throws -> Approval {
        let sheet = ApprovalModel(self, id: pending.id, key: pending.key)
        await sheet.prepare(with: pending)
        approval = sheet
        defer { approval = nil }
        return try await sheet.outcome()
    }

    /// The server no longer knows this token.
    private func noteEnd(of token: String) async {
        if token == platform.secret(.deviceToken) { return forgetPairing() }
        guard token == client.token else { return }
        if activation == nil { forgetSignIn() } else { lock() }
        openDeferredLink()
        await registerForPushes()
    }
}
