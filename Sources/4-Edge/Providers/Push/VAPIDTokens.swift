import Cryptography
import Formats
import Networking
import Synchronization

/// One token for each push service, used again and again: Apple allows a new one at most once an hour.
final class VAPIDTokens: Sendable {
    private static let validSeconds = 12 * 3600
    private static let usedSeconds = 6 * 3600
    /// There are only a few real services, but a member can name any host.
    private static let capacity = 1000

    private let key: PrivateKey
    private let contact: String
    private let byOrigin = Mutex<[String: TokenCache]>([:])

    init(key: PrivateKey, contact: String) {
        self.key = key
        self.contact = contact
    }

    func token(for endpoint: String) throws -> String {
        let origin = try Self.origin(of: endpoint)
        return try cache(for: origin).token {
            let claims: [String: JSON] = [
                "aud": .string(origin), "exp": WebToken.time(inSeconds: Self.validSeconds), "sub": .string(contact),
            ]
            return (try WebToken.signed(claims, by: key), Self.usedSeconds)
        }
    }

    private func cache(for origin: String) -> TokenCache {
        byOrigin.withLock { caches -> TokenCache in
            if let known = caches[origin] { return known }
            if caches.count >= Self.capacity { caches.removeAll() }
            let cache = TokenCache()
            caches[origin] = cache
            return cache
        }
    }

    /// As RFC 6454 spells it: in lower case, and without the scheme's own port.
    private static func origin(of endpoint: String) throws -> String {
        guard let place = HTTPClient.hostAndPort(of: endpoint) else { throw HTTPClient.Failure.badAddress }
        let (scheme, ownPort) = endpoint.lowercased().hasPrefix("https:") ? ("https", ":443") : ("http", ":80")
        let authority = place.hasSuffix(ownPort) ? String(place.dropLast(ownPort.count)) : place
        return "\(scheme)://\(authority)"
    }
}
