import CollettaAPI

/// A command that the dispatcher holds back until its member approves it.
protocol Approvable: Runnable {
    /// What it would do. Nil where this call needs no approval at all, such as a gift by bank transfer.
    func request(in context: WriteContext) throws -> ApprovalRequest?
    /// The same operation, with ids in place of names that could come to mean someone else.
    func pinned(in context: WriteContext) throws -> Self
}

extension Approvable {
    func pinned(in context: WriteContext) throws -> Self { self }
}

struct ApprovalRequest {
    enum Need: Codable, Sendable, Equatable {
        /// As the policy says.
        case step(ApprovalPolicy.Step)
        /// Always, and by the strongest method.
        case credential
        /// The same, but a grid card may stand in for a device that is lost.
        case pairing
        /// Always.
        case office
    }

    struct Payee {
        var key: PayeeKey
        /// Who else, if trusted, makes it trusted.
        var owner: ID<Member>?
        var name: String
        var timesPaid = 0
    }

    typealias Fact = (label: Message, value: String?)

    var need: Need
    var action: Message
    var minor: Int?
    var payee: Payee?
    var facts: [Fact] = []
    /// What else must be as it was when the member was asked.
    var state = ""
    /// Whether the statement tells what the staff may not know, such as who gave anonymously.
    var isPrivate = false
    /// Then only the caller who got the approval's key can read it. A stolen cookie is the same sign-in as its member's.
    var hasSecretResult = false

    var withSecretResult: Self {
        var request = self
        request.hasSecretResult = true
        return request
    }

    /// It runs only while this is unchanged.
    var binding: String { "\(minor ?? 0) \(payee?.key.text ?? "") \(state)" }
}

extension ApprovalRequest.Need {
    var isPayment: Bool { [.step(.transfer), .step(.payout), .step(.walletGift)].contains(self) }

    /// Whether it changes how later steps are approved, so that a weaker method must not get round a stronger one.
    var takesStrongest: Bool {
        [.credential, .pairing, .office, .step(.phone), .step(.email), .step(.devices)].contains(self)
    }
}

struct PayeeKey: Codable, Sendable, Equatable {
    let text: String

    static func member(_ id: ID<Member>) -> PayeeKey { PayeeKey(text: "member \(id)") }
    static func pot(_ id: ID<Pot>) -> PayeeKey { PayeeKey(text: "pot \(id)") }
    static func organisation(_ id: ID<Organisation>) -> PayeeKey { PayeeKey(text: "organisation \(id)") }
    static func account(_ iban: String) -> PayeeKey { PayeeKey(text: "iban \(iban)") }
}

extension Person {
    /// The username comes first, since a name may imitate one.
    var signedName: String { "@\(username) (\(name))" }
}

extension Context {
    func pin(_ username: String) throws -> String {
        try db.memberID(username: username).map { pinnedUsernamePrefix + $0.description } ?? username
    }
}
