import CollettaAPI
import CollettaClient
import Foundation
import Observation

/// Makes this phone a device that approves: from its own sign-in, or from the QR code of a pairing that began elsewhere.
@MainActor @Observable public final class PairingModel {
    public enum Step: Sendable, Equatable {
        case terms
        case code(Pairing.Channel?)
        /// It has its token, and the member must say that this phone is meant.
        case confirmation
        case paired
    }

    public var acceptsTerms = false
    public var code = ""
    public private(set) var step: Step
    public let action: Action

    private let app: AppModel
    private var pairing: ID<Pairing>?
    private var token: String?
    /// Made once, so that a repeat after a lost reply is the same request.
    private var publicKey: Data?

    public init(_ app: AppModel, link: URL?) {
        self.app = app
        action = Action(app)
        let token = link?.parameter("payload")
        self.token = token
        step = token == nil ? .terms : .confirmation
    }

    public func start() async {
        guard let started = await action.send(StartPairing(termsAccepted: acceptsTerms, needsKey: true)) else { return }
        pairing = started.id
        token = started.token
        step = started.token == nil ? .code(started.channel) : .confirmation
    }

    public func validate() async {
        guard let pairing, let validated = await action.send(ValidatePairing(id: pairing, code: code)) else { return }
        token = validated.token
        step = .confirmation
        await pair()
    }

    /// It is sent as the member who is signed in, so a link cannot make this phone someone else's device.
    public func pair() async {
        let platform = app.platform
        if publicKey == nil { publicKey = await action.run { try platform.newSigner().publicKey } }
        guard let token, let key = publicKey,
            let device = await action.send(
                PairDevice(token: token, name: platform.deviceName, publicKey: Client.base64URL(key))),
            await action.run({ try platform.keepNewSigner() }) != nil
        else { return }
        platform.setSecret(.deviceID, to: device.id.description)
        platform.setSecret(.deviceToken, to: device.token)
        platform.setSecret(.deviceMember, to: app.me?.id.description)
        step = .paired
    }
}

extension AppModel {
    /// With the device's own token, which outlasts a sign-in.
    var device: (client: Client, id: ID<Device>, signer: any ApprovalSigner)? {
        guard platform.secret(.deviceMember) == me?.id.description, let id = platform.secret(.deviceID),
            let token = platform.secret(.deviceToken),
            let signer = platform.signer
        else { return nil }
        var own = client
        own.token = token
        return (own, ID(id), signer)
    }
}
