import CollettaAPI
import Foundation

/// What every form of a call comes down to: it adds the stored secrets to a request, and keeps those of the reply.
struct Connection: Sendable {
    let envelope: Envelope
    let secrets: Secrets
    let phone: PhoneParts

    init(server: URL, phone: PhoneParts, settings: Colletta.Settings) {
        self.phone = phone
        envelope = Envelope(server: server, settings: settings)
        secrets = Secrets(store: phone.store)
    }

    @discardableResult
    func call(_ endpoint: Endpoint, _ header: Fields, _ options: CallOptions = CallOptions())
        async throws(CollettaError) -> Fields
    {
        let rid = options.rid ?? UUID().uuidString
        do {
            return try await sendAndWait(endpoint, header, rid: rid, onApproval: options.onApproval)
        } catch {
            throw error.sent(with: rid)
        }
    }

    private func sendAndWait(
        _ endpoint: Endpoint, _ header: Fields, rid: String, onApproval: (@Sendable (Approval) async -> Void)?
    ) async throws(CollettaError) -> Fields {
        do {
            return try await send(endpoint, header, rid: rid)
        } catch {
            guard error.kind == .approval, let onApproval, let approval = error.approval else { throw error }
            if approval.state == .pending { await onApproval(approval) }
            return try await outcome(of: AwaitedApproval(approval))
        }
    }

    private func send(_ endpoint: Endpoint, _ given: Fields, rid: String) async throws(CollettaError) -> Fields {
        var header = given
        if endpoint.isLogin, header["instance"]?.string == nil, let instance = try secrets.value(of: .instance) {
            header["instance"] = .string(instance)
        }
        let sid = try token(for: endpoint)
        // The phone is signed out even if the server never hears of it.
        if endpoint.isLogout { try secrets.forget(.sid, ifStill: sid) }

        let reply: Fields
        do {
            reply = try await envelope.send(endpoint, header, sid: sid, rid: rid)
        } catch {
            try forgetSecrets(refusedBy: error, sid: sid, instance: header["instance"]?.string)
            // This is also what a repeat meets when the first reply was lost.
            if endpoint.isLogout, error.code == "SESSION_EXPIRED" { return [:] }
            throw error
        }
        try keepSecrets(in: reply, of: endpoint)
        if endpoint.isOpenToDevices { try secrets.noteAnswer(toToken: sid, isRefused: false) }
        if endpoint.isDeviceRemoval || reply.isAcceptedApproval(of: RemoveDevice.operationName) {
            await forgetPairingIfRemoved()
        }
        return reply
    }

    private func token(for endpoint: Endpoint) throws(CollettaError) -> String? {
        switch endpoint.sender {
        case .guest:
            return nil
        case .device:
            return try secrets.requiredDevice().token
        case .member:
            if let sid = try secrets.value(of: .sid) { return sid }
            guard endpoint.isOpenToDevices else { return nil }
            return try secrets.device()?.token
        }
    }

    private func forgetSecrets(refusedBy error: CollettaError, sid: String?, instance: String?) throws(CollettaError) {
        if error.code == "SESSION_EXPIRED" {
            try secrets.forget(.sid, ifStill: sid)
            try secrets.noteAnswer(toToken: sid, isRefused: true)
        } else if error.code == "ACTIVATION_REQUIRED" {
            try secrets.forget(.instance, ifStill: instance)
        }
    }

    private func keepSecrets(in reply: Fields, of endpoint: Endpoint) throws(CollettaError) {
        if endpoint.isActivation {
            guard let instance = reply["instance"]?.string else { throw CollettaError.unreadable }
            try keep(instance: instance)
        } else if endpoint.isLogin {
            guard let sid = reply["sid"]?.string else { throw CollettaError.unreadable }
            try secrets.set(.sid, to: sid)
        } else if endpoint.voidsFingerprintToken {
            forgetFingerprintToken()
        } else if reply.isAcceptedApproval(of: ActivateApp.operationName) {
            guard let instance = reply["result"]?["instance"]?.string else { return }
            try keep(instance: instance)
        }
    }

    private func keep(instance: String) throws(CollettaError) {
        // Reading the same activation again must not sign the phone out.
        guard try secrets.value(of: .instance) != instance else { return }
        try secrets.set(.sid, to: nil)
        try secrets.set(.instance, to: instance)
        forgetFingerprintToken()
    }
}
