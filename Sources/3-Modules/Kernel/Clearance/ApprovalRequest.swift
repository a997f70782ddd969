import CollettaAPI
import Foundation

package struct ApprovalRequest {
    package enum Need: Codable, Sendable, Equatable {
        /// As the policy says.
        case step(ApprovalPolicy.Step)
        /// Always, and by the strongest method.
        case credential
        /// The same, but a grid card may stand in for a device that is lost.
        case pairing
        /// Always.
        case office
    }

    package struct Payee {
        package var key: PayeeKey
        /// Who else, if trusted, makes it trusted.
        package var owner: ID<Member>?
        package var name: String
        package var timesPaid = 0

        package init(
            key: PayeeKey, owner: ID<Member>? = nil, name: String, timesPaid: Int = 0
        ) {
            self.key = key
            self.owner = owner
            self.name = name
            self.timesPaid = timesPaid
        }

    }

    package typealias Fact = (label: Message, value: String?)

    package var need: Need
    package var action: Message
    package var minor: Int?
    package var payee: Payee?
    package var facts: [Fact] = []
    /// What else must be as it was when the member was asked.
    package var state = ""
    /// Whether the statement tells what the staff may not know, such as who gave anonymously.
    package var isPrivate = false
    /// Then only the caller who got the approval's key can read it. A stolen cookie is the same sign-in as its member's.
    package var hasSecretResult = false

    package init(
        need: Need, action: Message, minor: Int? = nil, payee: Payee? = nil, facts: [Fact] = [], state: String = "",
        isPrivate: Bool = false, hasSecretResult: Bool = false
    ) {
        self.need = need
        self.action = action
        self.minor = minor
        self.payee = payee
        self.facts = facts
        self.state = state
        self.isPrivate = isPrivate
        self.hasSecretResult = hasSecretResult
    }

    package var withSecretResult: Self {
        var request = self
        request.hasSecretResult = true
        return request
    }

    /// It runs only while this is unchanged.
    package var binding: String { "\(minor ?? 0) \(payee?.key.text ?? "") \(state)" }
}

package struct PayeeKey: Codable, Sendable, Equatable {
    package let text: String

    package static func member(_ id: ID<Member>) -> PayeeKey { PayeeKey(text: "member \(id)") }
    package static func pot(_ id: ID<Pot>) -> PayeeKey { PayeeKey(text: "pot \(id)") }
    package static func organisation(_ id: ID<Organisation>) -> PayeeKey { PayeeKey(text: "organisation \(id)") }
    package static func account(_ iban: String) -> PayeeKey { PayeeKey(text: "iban \(iban)") }
}

extension Person {
    /// The username comes first, since a name may imitate one.
    package var signedName: String { "@\(username) (\(name))" }
}
