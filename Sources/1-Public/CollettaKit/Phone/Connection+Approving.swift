import CollettaAPI
import CollettaClient
import Foundation

/// An approval as the member saw it. It is never fetched again, so nothing else can be signed.
struct ShownApproval: Sendable {
    let id: String
    let statement: String

    init(_ approval: Approval) {
        id = approval.id.description
        statement = approval.statement
    }

    init(fields: Fields) throws(CollettaError) {
        id = try fields.requiredText("id")
        statement = try fields.requiredText("statement")
    }
}

/// Being the approving device.
extension Connection {
    /// Returns the device without its token.
    func pair(link: String, name: String) async throws(CollettaError) -> Fields {
        let payload = try pairingToken(in: link.trimmingCharacters(in: .whitespacesAndNewlines))
        let pairing = try await preparedPairing(token: payload, name: name)
        var device = try await answer(to: pairing)
        guard let id = device["id"]?.string, let token = device.removeValue(forKey: "token")?.string else {
            throw CollettaError.unreadable
        }
        try secrets.keep(PairedDevice(id: id, token: token, key: pairing.key), as: .device)
        try secrets.set(.unansweredPairing, to: nil)
        return device
    }

    func pendingApprovals(waitSeconds: Int) async throws(CollettaError) -> Fields {
        try await call(.asDevice("listPendingApprovals"), ["wait": .number(waitSeconds)])
    }

    func decide(_ approval: ShownApproval, _ decision: Approval.Decision, reason: String) async throws(CollettaError)
        -> Fields
    {
        try Self.require(reason: reason)
        let device = try secrets.requiredDevice()
        let text = approval.statement + "\n" + decision.rawValue
        let signature: Data
        do {
            signature = try await phone.keys.signature(of: Data(text.utf8), by: device.key, reason: reason)
        } catch {
            throw CollettaError.ofUserCheck(error)
        }
        let header: Fields = [
            "id": .string(approval.id),
            "device": .string(device.id),
            "decision": .string(decision.rawValue),
            "signature": .string(Client.base64URL(signature)),
        ]
        return try await call(.asDevice("decideApproval"), header)
    }

    /// For when the member has just removed a device. An approval does not say which, so the server is asked.
    func forgetPairingIfRemoved() async {
        guard let device = try? secrets.device() else { return }
        do {
            _ = try await envelope.send(.asDevice("listDevices"), [:], sid: device.token, rid: UUID().uuidString)
        } catch {
            if error.code == "SESSION_EXPIRED" { try? secrets.forgetDevice(withID: device.id) }
        }
    }

    /// A repeat with the same link takes up the earlier try.
    private func preparedPairing(token: String, name: String) async throws(CollettaError) -> UnansweredPairing {
        let earlier: UnansweredPairing? = try secrets.record(.unansweredPairing)
        if let earlier, earlier.token == token { return earlier }
        try await refuseAnotherMembers(token: token)
        let key: SigningKey
        do {
            key = try phone.keys.makeKey()
        } catch {
            throw CollettaError.ofUserCheck(error)
        }
        let pairing = UnansweredPairing(token: token, name: name, key: key, rid: UUID().uuidString)
        try secrets.keep(pairing, as: .unansweredPairing)
        return pairing
    }

    /// Pairing replaces the phone's key. It is sent as a guest, so that a repeat finds its reply whoever is signed in.
    private func refuseAnotherMembers(token: String) async throws(CollettaError) {
        guard try secrets.has(.sid) else { return }
        try await call(Endpoint("COMMON", "getPairingOffer"), ["private:token": .string(token)])
    }

    private func answer(to pairing: UnansweredPairing) async throws(CollettaError) -> Fields {
        let endpoint = Endpoint("COMMON", "pairDevice", needsSignIn: false)
        let header: Fields = [
            "private:token": .string(pairing.token),
            "name": .string(pairing.name),
            "publicKey": .string(Client.base64URL(pairing.key.publicKey)),
        ]
        do {
            return try await call(endpoint, header, CallOptions(rid: pairing.rid))
        } catch {
            // A rate limit says nothing about an earlier try.
            if error.kind == .refused, error.code != "RATE_LIMITED" { try secrets.set(.unansweredPairing, to: nil) }
            throw error
        }
    }

    private func pairingToken(in link: String) throws(CollettaError) -> String {
        guard link.contains(":") || link.contains("/") else { return link }
        guard let address = URLComponents(string: link),
            let server = URLComponents(url: envelope.server, resolvingAgainstBaseURL: true),
            address.origin == server.origin,
            let token = address.queryItems?.first(where: { $0.name == "payload" })?.value
        else {
            throw CollettaError(
                .refused, "This is no pairing link of this server.", code: "INVALID_LINK", field: "link")
        }
        return token
    }
}

extension URLComponents {
    fileprivate var origin: String {
        let scheme = self.scheme?.lowercased() ?? ""
        let host = self.host?.lowercased() ?? ""
        let port = self.port ?? (scheme == "https" ? 443 : 80)
        return "\(scheme)://\(host):\(port)"
    }
}
