import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

extension GetPairingOffer: Query {
    package func run(in context: ReadContext) throws -> PairingOffer {
        PairingOffer(member: try context.db.person(context.pairings.find(token: token).member).orNotFound())
    }
}

extension PairDevice: Command {
    private static let maximumDevices = 10

    package var clearance: Clearance { .none(because: "It goes on with a pairing whose start had its clearance.") }

    package func run(in context: WriteContext) throws -> Device {
        var pairing = try context.pairings.find(token: token)
        let member = try context.members.find(pairing.member)
        let (name, (key, credential)) = try (Input.line(name, "name", atMost: 60), key(in: context))
        guard try context.db.devices(of: member.id).count < Self.maximumDevices else {
            throw Problem(.wrongState, "An account can have at most \(Self.maximumDevices) devices.")
        }
        var device = Device(
            id: context.newID(), name: name, publicKey: key.der.base64URL, credential: credential,
            createdAt: context.now)
        try context.db.execute(
            """
            INSERT INTO devices (id, member_id, name, algorithm, public_key, credential, created_at)
            VALUES (\(device.id), \(member.id), \(name), \(key.algorithm.rawValue), \(key.der), \(credential), \(context.now))
            """)
        pairing.device = device.id
        pairing.token = nil
        pairing.tokenHash = nil
        try context.db.save(pairing)
        try context.db.deleteOpenPairings(of: member.id)
        try context.db.noteFactors(of: member.id)
        try context.publish(SecondFactorAdded(member: member.id))
        try context.wake(pairing.id.description)

        let address: String? = try context.db.value("SELECT address FROM sessions WHERE id = \(pairing.session)")
        try context.approvals.becomeFamiliar(with: pairing.session, at: address ?? "", of: member.id)
        try context.mail.send(.securityNotice(Message("The device “\(name)” now approves your payments.")), to: member)
        device.token = try context.sessions.make(of: member.id, device: device.id)
        return device
    }

    private func key(in context: WriteContext) throws -> (PublicKey, credential: String?) {
        guard let attestationObject else {
            guard let key = publicKey.flatMap(Data.init(base64URL:)).flatMap(PublicKey.init(p256:)) else {
                throw Problem.invalid("publicKey", "Expected a P-256 key as SubjectPublicKeyInfo in DER, in base64url.")
            }
            return (key, nil)
        }
        guard
            let authenticator = Data(base64URL: attestationObject).flatMap(AuthenticatorData.init(attestationObject:)),
            let credential = authenticator.credential, let clientData = clientDataJSON.flatMap(Data.init(base64URL:)),
            try RelyingParty(origin: context.environment.publicURL).check(
                authenticator, clientData: clientData, type: "webauthn.create") == token
        else { throw Problem.notRecognised }
        return (credential.key, credential.id.base64URL)
    }
}

extension ListDevices: Query {
    package func run(in context: ReadContext) throws -> Page<Device> {
        Page(items: try context.db.devices(of: context.member().id).map(\.device))
    }
}

extension RemoveDevice: Command {
    package var clearance: Clearance { .member(request) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        ApprovalRequest(
            need: .step(.devices), action: Message("Revoke a device"),
            terms: [Fact(Message("Name"), try context.pairings.ownDevice(id).name)])
    }

    package func run(in context: WriteContext) throws -> Done {
        let device = try context.pairings.ownDevice(id)
        let me = try context.members.find(context.member().id)
        try context.db.deleteDevice(id, of: me.id)
        try context.mail.send(
            .securityNotice(Message("The device “\(device.name)” no longer approves your payments.")), to: me)
        return Done()
    }
}

extension Pairings {
    fileprivate func ownDevice(_ id: ID<Device>) throws -> Device {
        try db.devices(of: member().id).first { $0.device.id == id }.orNotFound().device
    }

    /// A token dies with the sign-in that got it, and is of no use to another member.
    fileprivate func find(token: String) throws -> PairingRecord {
        guard let record = try db.pairing(where: "token_hash = \(digest(token)) AND step_expires_at > \(now)"),
            actor.id ?? record.member == record.member,
            try db.exists("SELECT 1 FROM sessions WHERE id = \(record.session)")
        else { throw Problem.invalidLink }
        return record
    }
}
