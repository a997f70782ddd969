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
    /// Whose payments the phone would approve.
    public private(set) var member: Person?
    public private(set) var playMessage: String?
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

    /// A phone has one key, so it approves for one member.
    public var replacesPairing: Bool { step != .paired && app.pairedMember != nil }

    /// Asks whose link it is, without using it up.
    public func load() async {
        guard member == nil, let token else { return }
        member = await action.send(GetPairingOffer(token: token))?.member
    }

    /// Also has a new code sent, when the last has expired.
    public func start() async {
        guard let started = await action.send(StartPairing(termsAccepted: acceptsTerms, needsKey: true)) else { return }
        pairing = started.id
        token = started.token
        playMessage = await app.playMessage()
        step = started.token == nil ? .code(started.channel) : .confirmation
        await load()
    }

    public func validate() async {
        guard let pairing, let validated = await action.send(ValidatePairing(id: pairing, code: code)) else { return }
        token = validated.token
        step = .confirmation
        await pair()
    }

    /// It is sent as the member who is signed in, if any, so a link cannot make their phone someone else's device.
    public func pair() async {
        await load()
        guard let token, let member else { return }
        let platform = app.platform
        await action.run {
            let key = try publicKey ?? platform.newSigner().publicKey
            publicKey = key
            let name = platform.deviceName.cut(toScalars: 60)
            let device = try await app.send(PairDevice(token: token, name: name, publicKey: Client.base64URL(key)))
            try platform.keepNewSigner()
            app.keepPairing(of: device, for: member.id)
            step = .paired
            await app.registerForPushes()
        }
    }
}
