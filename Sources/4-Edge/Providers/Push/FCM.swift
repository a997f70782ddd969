import CollettaAPI
import Cryptography
import Formats
import Foundation
import Inbox
import Kernel
import Networking

/// Pushes to Android phones, by Firebase's HTTP v1 API.
package struct FCM: PushService {
    private let tokens = TokenCache()
    private let client: HTTPClient
    private let baseURL: String
    private let account: JSON
    private let key: PrivateKey

    /// Returns nil unless `serviceAccount` is the JSON file that Firebase gives out.
    package init?(client: HTTPClient, baseURL: String, serviceAccount: Data) {
        guard let account = try? JSON(parsing: serviceAccount),
            let key = account["private_key"]?.text.flatMap(PrivateKey.init(pem:)),
            ["project_id", "client_email", "token_uri"].allSatisfy({ account[$0]?.text != nil })
        else { return nil }
        self.client = client.keepingConnections()
        self.baseURL = baseURL
        self.account = account
        self.key = key
    }

    package var subscriptionKey: String? { nil }

    package func accepts(_ target: PushTarget) -> Bool {
        !target.address.isEmpty && target.address.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F }
    }

    package func send(_ message: PushMessage, to target: PushTarget) throws -> Bool {
        let body: JSON = [
            "message": [
                "token": .string(target.address),
                "notification": ["title": .string(message.title), "body": .string(message.body)],
                "data": ["path": .string(message.path)], "android": ["notification": ["tag": .string(message.id)]],
            ]
        ]
        let token = try tokens.token(accessToken)
        let headers = ["Authorization": "Bearer " + token, "Content-Type": "application/json"]
        let url = "\(baseURL)/v1/projects/\(field("project_id"))/messages:send"
        let reply = try client.send(.init(url: url, body: JSON.data(encoding: body), headers: headers))
        let details = reply.json?["error"]?["details"]?.items ?? []
        let blamesToken = details.flatMap { $0["fieldViolations"]?.items ?? [] }.contains {
            $0["field"] == "message.token"
        }
        if blamesToken || details.contains(where: { $0["errorCode"] == "UNREGISTERED" }) { return false }
        if reply.status == 401 { tokens.forget(token) }
        guard reply.status == 200 else { throw reply.failure }
        return true
    }

    private func accessToken() throws -> (token: String, lifeSeconds: Int) {
        let claims: [String: JSON] = [
            "iss": .string(field("client_email")), "scope": "https://www.googleapis.com/auth/firebase.messaging",
            "aud": "https://oauth2.googleapis.com/token", "iat": WebToken.time(inSeconds: 0),
            "exp": WebToken.time(inSeconds: 3600),
        ]
        let assertion = try WebToken.signed(claims, by: key, keyID: account["private_key_id"]?.text)
        let reply = try client.json(
            field("token_uri"),
            form: ["grant_type": "urn:ietf:params:oauth:grant-type:jwt-bearer", "assertion": assertion])
        guard let token = reply["access_token"]?.text?.oneLine else {
            throw ServiceFailure(description: "Google gave no access token.")
        }
        return (token, min(max(Int(reply["expires_in"]?.text ?? "") ?? 0, 0), 3600) - 60)
    }

    private func field(_ name: String) -> String { account[name]?.text ?? "" }
}
