import CollettaAPI
import Observation

/// Begins a pairing here, and shows its QR code to another device.
@MainActor @Observable public final class PairAnotherModel {
    public var acceptsTerms = false
    public var code = ""
    /// Nil until the terms are accepted.
    public private(set) var pairing: Pairing?
    public private(set) var playMessage: String?
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
    }

    /// What the QR code holds.
    public var link: String? { pairing?.deepLink }

    public func start() async {
        guard let started = await action.send(StartPairing(termsAccepted: acceptsTerms, needsKey: true)) else { return }
        code = ""
        playMessage = await app.playMessage()
        pairing = started
    }

    public func validate() async {
        guard let id = pairing?.id else { return }
        pairing = await action.send(ValidatePairing(id: id, code: code)) ?? pairing
    }

    /// Returns once the other device has paired, or the QR code has expired. The view runs it for each new `link`.
    public func follow() async {
        while let shown = pairing, shown.state == .awaitingDevice {
            do {
                let latest = try await app.send(GetPairing(id: shown.id, wait: 50, key: shown.key))
                // A renewal may have overtaken this answer.
                if link == shown.deepLink { pairing = latest }
            } catch {
                if !Task.isCancelled { action.failure = Failure(error, app.t) }
                return
            }
        }
    }

    /// Shows a new QR code, which voids the last. A pairing that is too old for that starts again.
    public func renew() async {
        guard let shown = pairing, shown.isRenewable else { return await start() }
        pairing = await action.send(RenewPairing(id: shown.id, key: shown.key)) ?? pairing
    }
}
