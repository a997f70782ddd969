import CollettaAPI
import Foundation

/// What a command would do, as its signer reads it.
///
/// Its *terms* are shown and bound: the action, the amount, the payee and `terms`. If one changes, the approval is void.
/// Its *context* is only shown. Whatever a signer would rely on is a term.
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
        /// The same, but not by a code that would go through the mail server which has stopped working.
        case mailRepair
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

    package var need: Need
    package var action: Message
    package var minor: Int?
    package var payee: Payee?
    package var terms: [Fact]
    /// Bound too, where there is more than a screen can show, such as each order of a long batch.
    package var unshownTerms: String
    package var context: [Fact]
    /// Context: how much is concerned just now, for an action that takes whatever there is by then.
    package var presentMinor: Int?
    /// Whether the statement tells what the staff may not know, such as who gave anonymously.
    package var isPrivate: Bool
    /// Then only the caller who got the approval's key can read it. A stolen cookie is the same sign-in as its member's.
    package var hasSecretResult = false

    package init(
        need: Need, action: Message, minor: Int? = nil, payee: Payee? = nil, terms: [Fact] = [],
        unshownTerms: String = "",
        context: [Fact] = [], presentMinor: Int? = nil, isPrivate: Bool = false
    ) {
        self.need = need
        self.action = action
        self.minor = minor
        self.payee = payee
        self.terms = terms
        self.unshownTerms = unshownTerms
        self.context = context
        self.presentMinor = presentMinor
        self.isPrivate = isPrivate
    }

    package var shownMinor: Int? { minor ?? presentMinor }

    package var withSecretResult: Self {
        var request = self
        request.hasSecretResult = true
        return request
    }

    /// It runs only while this is unchanged. Each part has its length before it, so that none can pass for another.
    package var binding: String {
        let payee = payee.map { $0.key.isAccount ? $0.name : $0.key.text }
        let parts: [String?] =
            [action.description, minor.map(String.init), payee, unshownTerms]
            + terms.filter { $0.value != nil }.flatMap { [$0.label.description, $0.identity ?? $0.value] }
        return parts.map { "\($0?.utf8.count ?? -1):\($0 ?? "")" }.joined()
    }
}

/// A line of an approval's statement. One without a value is left out.
package struct Fact {
    package var label: Message
    package var value: String?
    /// Where the value is a name: whose. That is what is bound, so a renaming neither voids an approval nor redirects it.
    package var identity: String?

    package init(_ label: Message, _ value: String?, of identity: String? = nil) {
        self.label = label
        self.value = value
        self.identity = identity
    }

    package init(_ label: Message, person: Person?) {
        self.init(label, person?.signedName, of: person?.id.description)
    }

    package init(_ label: Message, title: String?, of id: ID<some Any>?) {
        self.init(label, title.map { "“\($0)”" }, of: id?.description)
    }
}

package struct PayeeKey: Codable, Sendable, Equatable {
    package let text: String

    package static func member(_ id: ID<Member>) -> PayeeKey { PayeeKey(text: "member \(id)") }
    package static func pot(_ id: ID<Pot>) -> PayeeKey { PayeeKey(text: "pot \(id)") }
    package static func organisation(_ id: ID<Organisation>) -> PayeeKey { PayeeKey(text: "organisation \(id)") }
    package static func account(_ iban: String) -> PayeeKey { PayeeKey(text: "iban \(iban)") }

    package var isAccount: Bool { text.hasPrefix("iban ") }
}

extension Person {
    /// The username comes first, since a name may imitate one.
    package var signedName: String { "@\(username) (\(name))" }
}
