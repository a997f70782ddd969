import CollettaAPI
import Cryptography
import Formats
import Foundation
import Identity
import Kernel
import Networking

/// OpenID Connect's code flow, with PKCE. Its settings and keys are fetched for each sign-in, so they are never stale.
package struct OpenIDProvider: IdentityProvider {
    package let client: HTTPClient
    package let name: String
    package let issuer: String
    package let clientID: String
    package let clientSecret: String

    package init(client: HTTPClient, name: String, issuer: String, clientID: String, clientSecret: String) {
        self.client = client
        self.name = name
        self.issuer = issuer
        self.clientID = clientID
        self.clientSecret = clientSecret
    }

    package var id: String { "openid" }

    package func authorizationLink(for attempt: SignInAttempt) throws -> String {
        let endpoint = try endpoint("authorization_endpoint", in: discovery())
        return endpoint + (endpoint.contains("?") ? "&" : "?")
            + URLEncoding.query([
                "response_type": "code", "client_id": clientID, "redirect_uri": attempt.returnLink,
                "scope": "openid email profile",
                "state": attempt.state, "nonce": attempt.nonce,
                "code_challenge": sha256(Data(attempt.verifier.utf8)).base64URL,
                "code_challenge_method": "S256",
            ])
    }

    package func person(code: String, of attempt: SignInAttempt) throws -> ProviderPerson {
        let settings = try discovery()
        let login = HTTPClient.basicAuthorization(
            user: URLEncoding.encode(clientID), password: URLEncoding.encode(clientSecret))
        let tokens = try client.json(
            endpoint("token_endpoint", in: settings),
            form: [
                "grant_type": "authorization_code", "code": code, "redirect_uri": attempt.returnLink,
                "code_verifier": attempt.verifier,
            ],
            headers: ["Authorization": login])
        let claims = try Self.verifiedClaims(
            of: tokens["id_token"]?.text ?? "", keys: client.json(endpoint("jwks_uri", in: settings)))
        guard claims["iss"]?.text == issuer, isIssuedToUs(claims),
            let expiry = claims["exp"]?.text.flatMap({ Int($0.prefix { $0 != "." }) }), expiry > WebToken.nowSeconds,
            claims["nonce"]?.text == attempt.nonce, let subject = claims["sub"]?.text?.nonEmpty
        else { throw ServiceFailure(description: "The ID token is not for this sign-in.") }

        // Some providers put the person's details only behind their user info endpoint.
        var details = claims
        if claims["email"] == nil, let token = tokens["access_token"]?.text?.oneLine,
            let info = try? client.json(
                endpoint("userinfo_endpoint", in: settings), headers: ["Authorization": "Bearer " + token]),
            info["sub"]?.text == subject
        {
            details = info
        }
        return ProviderPerson(
            subject: "\(issuer) \(subject)", name: details["name"]?.text, email: details["email"]?.text,
            isEmailVerified: details["email_verified"] == .bool(true))
    }

    /// A token may name further audiences, as Zitadel's names the project and its other clients. Then `azp` must say
    /// that it was issued to this client, and not to one of those.
    private func isIssuedToUs(_ claims: JSON) -> Bool {
        let us = JSON.string(clientID)
        guard let audiences = claims["aud"]?.items, audiences.contains(us) else { return false }
        guard let authorizedParty = claims["azp"]?.text else { return audiences.count == 1 }
        return authorizedParty == clientID
    }

    private func discovery() throws -> JSON {
        let settings = try client.json(
            (issuer.hasSuffix("/") ? issuer : issuer + "/") + ".well-known/openid-configuration")
        guard settings["issuer"]?.text == issuer else {
            throw ServiceFailure(description: "The provider names another issuer.")
        }
        return settings
    }

    private func endpoint(_ name: String, in settings: JSON) throws -> String {
        guard let address = settings[name]?.text.flatMap({ WebAddress($0) }), client.isSafeForSecrets(address.text)
        else {
            throw ServiceFailure(description: "The provider has no \(name), or offers it without TLS.")
        }
        return address.text
    }

    /// RS256 or ES256, by the type of the provider's key and never by what the token claims.
    static func verifiedClaims(of token: String, keys: JSON) throws -> JSON {
        let parts = token.split(separator: ".", omittingEmptySubsequences: false)
        let decoded = parts.compactMap { Data(base64URL: String($0)) }
        guard parts.count == 3, decoded.count == 3 else {
            throw ServiceFailure(description: "The ID token is malformed.")
        }
        let keyID = try JSON(parsing: decoded[0])["kid"]
        let isSigned = (keys["keys"]?.items ?? []).filter { keyID == nil || $0["kid"] == keyID }.contains { key in
            func bytes(_ name: String) -> Data { key[name]?.text.flatMap(Data.init(base64URL:)) ?? Data() }
            let publicKey =
                key["kty"] == "RSA"
                ? PublicKey(rsaModulus: bytes("n"), exponent: bytes("e"))
                : PublicKey(.es256, point: [4] + bytes("x") + bytes("y"))
            return publicKey?.verifies(decoded[2], of: Data(parts.prefix(2).joined(separator: ".").utf8), isRaw: true)
                == true
        }
        guard isSigned else { throw ServiceFailure(description: "The ID token's signature is wrong.") }
        return try JSON(parsing: decoded[1])
    }
}
