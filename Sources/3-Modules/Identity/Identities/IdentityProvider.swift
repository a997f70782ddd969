import Addresses
import CollettaAPI
import Cryptography
import Foundation
import Kernel

/// Facebook, or an OpenID Connect provider. Its calls block.
package protocol IdentityProvider: Sendable {
    var id: String { get }
    var name: String { get }
    func authorizationLink(for attempt: SignInAttempt) throws -> String
    func person(code: String, of attempt: SignInAttempt) throws -> ProviderPerson
}

/// The values of one round trip. All derive from a secret that only the device which started it holds.
package struct SignInAttempt: Sendable {
    package let returnLink: String
    package let state: String
    package let nonce: String
    /// PKCE's code verifier.
    package let verifier: String

    package init(secret: String, publicURL: String) {
        returnLink = publicURL + Link.signInReturn.description
        state =
            (secret.hasPrefix(ProviderRedirect.appPrefix) ? ProviderRedirect.appPrefix : "")
            + digest("state " + secret).base64URL
        nonce = digest("nonce " + secret).base64URL
        verifier = digest("verifier " + secret).base64URL
    }
}

package struct ProviderPerson: Sendable {
    /// The issuer, a space, and its id for the person.
    package var subject: String
    package var name: String?
    package var email: String?
    package var isEmailVerified: Bool
    /// The subjects of their friends at the provider who use this site too.
    package var friends: [String]

    package init(
        subject: String, name: String? = nil, email: String? = nil, isEmailVerified: Bool, friends: [String] = []
    ) {
        self.subject = subject
        self.name = name
        self.email = email
        self.isEmailVerified = isEmailVerified
        self.friends = friends
    }
}

extension Environment {
    package var identityProviders: [any IdentityProvider] {
        get { self[service: "identityProviders"] ?? [] }
        set { self[service: "identityProviders"] = newValue }
    }
}
