import Cryptography
import Formats
import Foundation
import Inbox
import Networking

/// Pushes to browsers: RFC 8030, encrypted by RFC 8291 and signed by RFC 8292.
package struct WebPush: PushService {
    private let client: HTTPClient
    private let key: PrivateKey
    private let tokens: VAPIDTokens

    /// Subscriptions are tied to the signing key. It derives from the installation's own, so there is no other to keep.
    package init(client: HTTPClient, secretKey: SecretKey, contact: String) throws {
        self.client = client.keepingConnections()
        key = try PrivateKey(p256: secretKey.derived(for: "web push"))
        tokens = VAPIDTokens(key: key, contact: contact)
    }

    package var subscriptionKey: String? { key.point.base64URL }

    package func accepts(_ target: PushTarget) -> Bool {
        guard let place = HTTPClient.hostAndPort(of: target.address), let point = target.publicKey else { return false }
        return (target.address.hasPrefix("https://") || client.exceptions.contains(place))
            && WebAddress(target.address) != nil
            && target.auth?.count == 16 && point.count == 65 && PublicKey(.es256, point: point) != nil
    }

    package func send(_ message: PushMessage, to target: PushTarget) throws -> Bool {
        let token = try tokens.token(for: target.address)
        let body = try WebPushEncryption.body(
            JSON.data(encoding: message), toPoint: target.publicKey ?? Data(), auth: target.auth ?? Data())
        let headers = [
            "Authorization": "vapid t=\(token), k=\(key.point.base64URL)", "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream", "TTL": "259200", "Topic": message.id,
        ]
        do {
            let reply = try client.send(.init(url: target.address, body: body, headers: headers, isUntrusted: true))
            if [404, 410].contains(reply.status) { return false }
            guard (200..<300).contains(reply.status) else { throw reply.failure }
            return true
        } catch HTTPClient.Failure.notPublic {
            return false
        }
    }
}
