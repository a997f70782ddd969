import CollettaAPI
import Foundation

/// What the keychain holds of the app's instance. It signs in only together with the PIN, or the token behind Face ID.
struct Activation: Codable, Sendable {
    var id: ID<AppInstance>
    /// The instance's secret.
    var instance: String
    /// The member's e-mail address.
    var user: String
    /// The last sign-in. It stays open while the app is locked, since pushes end with it.
    var session: ID<Session>?
    var usesBiometry = false
}

extension Activation {
    @MainActor init?(keptOn platform: any Platform) {
        guard let text = platform.secret(.activation),
            let kept = try? JSONDecoder().decode(Activation.self, from: Data(text.utf8))
        else { return nil }
        self = kept
    }

    var text: String? { (try? JSONEncoder().encode(self)).map { String(decoding: $0, as: UTF8.self) } }
}
