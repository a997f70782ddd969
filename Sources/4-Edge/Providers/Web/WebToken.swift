import CollettaAPI
import Cryptography
import Formats
import Foundation
import Kernel
import Networking
import Synchronization

/// A signed JSON Web Token.
enum WebToken {
    static func signed(_ claims: [String: JSON], by key: PrivateKey, keyID: String? = nil) throws -> String {
        var header: [String: JSON] = ["alg": key.isRSA ? "RS256" : "ES256", "typ": "JWT"]
        header["kid"] = keyID.map(JSON.string)
        let text = try [header, claims].map { try JSON.data(encoding: JSON.object($0)).base64URL }.joined(
            separator: ".")
        return try text + "." + key.signature(of: Data(text.utf8)).base64URL
    }

    /// Outside services keep the real time, whatever a sandbox's clock says.
    static var nowSeconds: Int { Int(Date().timeIntervalSince1970) }

    static func time(inSeconds seconds: Int) -> JSON { .number(String(nowSeconds + seconds)) }
}

/// Keeps a token for as long as it may be used again.
final class TokenCache: Sendable {
    private let kept = Mutex<(token: String, life: Range<Int>)?>(nil)

    func token(_ make: () throws -> (token: String, lifeSeconds: Int)) rethrows -> String {
        try kept.withLock { kept in
            let now = WebToken.nowSeconds
            // One that was made while the clock was ahead is not kept either.
            if let kept, kept.life.contains(now) { return kept.token }
            let fresh = try make()
            kept = (fresh.token, now..<now + max(fresh.lifeSeconds, 0))
            return fresh.token
        }
    }

    /// Several calls may learn at once that a token is refused. Only the first of them brings about a new one.
    func forget(_ refused: String) {
        kept.withLock { kept in
            if kept?.token == refused { kept = nil }
        }
    }
}

extension HTTPClient {
    /// For a service that the operator named. Anything but 200 with JSON is a failure.
    func json(_ url: String, form: KeyValuePairs<String, String>? = nil, headers: [String: String] = [:]) throws -> JSON
    {
        let reply = try send(Request(url: url, body: form.map { Data(URLEncoding.query($0).utf8) }, headers: headers))
        guard reply.status == 200, let json = try? JSON(parsing: reply.body) else { throw reply.failure }
        return json
    }
}

extension HTTPClient.Reply {
    var json: JSON? { try? JSON(parsing: body) }

    /// Names the host alone, since the rest of an address may be a secret.
    var failure: ServiceFailure {
        let reason = (json?["reason"] ?? json?["error"]?["status"] ?? json?["error"])?.text?.cut(toScalars: 60)
        return ServiceFailure(
            description: "\(HTTPClient.hostAndPort(of: url) ?? "") answered \(status) \(reason ?? "")".oneLine,
            retryAfterSeconds: retryAfterSeconds)
    }
}
