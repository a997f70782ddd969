import Cryptography
import Formats
import Foundation
import Identity
import Kernel
import Networking

package struct Facebook: IdentityProvider {
    package let client: HTTPClient
    package let appID: String
    package let appSecret: String
    /// Both include the API's version.
    package let dialogURL: String
    package let graphURL: String
    /// Only an app that has passed Meta's App Review may ask for them.
    package let asksForFriends: Bool

    package init(
        client: HTTPClient, appID: String, appSecret: String, dialogURL: String, graphURL: String, asksForFriends: Bool
    ) {
        self.client = client
        self.appID = appID
        self.appSecret = appSecret
        self.dialogURL = dialogURL
        self.graphURL = graphURL
        self.asksForFriends = asksForFriends
    }

    package var id: String { "facebook" }
    package var name: String { "Facebook" }

    package func authorizationLink(for attempt: SignInAttempt) -> String {
        "\(dialogURL)/dialog/oauth?"
            + URLEncoding.query([
                "client_id": appID, "redirect_uri": attempt.returnLink, "state": attempt.state, "response_type": "code",
                "scope": asksForFriends ? "public_profile,email,user_friends" : "public_profile,email",
            ])
    }

    package func person(code: String, of attempt: SignInAttempt) throws -> ProviderPerson {
        let exchange = URLEncoding.query([
            "client_id": appID, "client_secret": appSecret, "redirect_uri": attempt.returnLink, "code": code,
        ])
        let token = try client.json("\(graphURL)/oauth/access_token?\(exchange)")["access_token"]?.text ?? ""
        let proof = hmacSHA256(Data(token.utf8), key: Data(appSecret.utf8)).hexadecimal
        let access = URLEncoding.query(["access_token": token, "appsecret_proof": proof])
        let me = try client.json("\(graphURL)/me?fields=id,name,email&\(access)")
        guard let id = me["id"]?.text else { throw ServiceFailure(description: "Facebook named nobody.") }
        return ProviderPerson(
            subject: "facebook \(id)", name: me["name"]?.text, email: me["email"]?.text, isEmailVerified: false,
            friends: asksForFriends ? friends(access).map { "facebook \($0)" } : [])
    }

    /// Those who use this site too. People may decline to share them, so a failure means none.
    private func friends(_ access: String) -> [String] {
        var ids = [String]()
        var after = ""
        for _ in 0..<10 {
            guard let page = try? client.json("\(graphURL)/me/friends?limit=100&\(access)\(after)") else { break }
            ids += page["data"]?.items.compactMap { $0["id"]?.text } ?? []
            guard page["paging"]?["next"] != nil, let cursor = page["paging"]?["cursors"]?["after"]?.text else { break }
            after = "&after=" + URLEncoding.encode(cursor)
        }
        return ids
    }
}
