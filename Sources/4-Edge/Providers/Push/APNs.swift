import Cryptography
import Formats
import Foundation
import Inbox
import Networking

/// Pushes to iPhones and iPads.
package struct APNs: PushService {
    private let tokens = TokenCache()
    package let client: HTTPClient
    package let baseURL: String
    package let key: PrivateKey
    package let keyID: String
    package let team: String
    /// The app's bundle id.
    package let topic: String

    package init(client: HTTPClient, baseURL: String, key: PrivateKey, keyID: String, team: String, topic: String) {
        // Apple takes a new connection for each push as an attack.
        self.client = client.keepingConnections()
        self.baseURL = baseURL
        self.key = key
        self.keyID = keyID
        self.team = team
        self.topic = topic
    }

    package var subscriptionKey: String? { nil }

    package func accepts(_ target: PushTarget) -> Bool {
        target.address.count >= 8 && target.address.allSatisfy { $0.isASCII && $0.isHexDigit }
    }

    package func send(_ message: PushMessage, to target: PushTarget) throws -> Bool {
        // Apple wants a new token no sooner than after 20 minutes, and no later than after 60.
        let token = try tokens.token {
            (
                try WebToken.signed(["iss": .string(team), "iat": WebToken.time(inSeconds: 0)], by: key, keyID: keyID),
                40 * 60
            )
        }
        let body: JSON = [
            "aps": ["alert": ["title": .string(message.title), "body": .string(message.body)], "sound": "default"],
            "path": .string(message.path),
        ]
        let headers = [
            "authorization": "bearer " + token, "apns-topic": topic, "apns-push-type": "alert",
            "apns-collapse-id": message.id,
            "content-type": "application/json",
        ]
        let reply = try client.send(
            .init(url: "\(baseURL)/3/device/\(target.address)", body: JSON.data(encoding: body), headers: headers))
        let reason = reply.json?["reason"]?.text
        if reply.status == 410 || reason == "BadDeviceToken" { return false }
        if reason == "ExpiredProviderToken" { tokens.forget(token) }
        guard reply.status == 200 else { throw reply.failure }
        return true
    }
}
