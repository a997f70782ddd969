/// Runs operations for a door. Pages have nothing else, so they cannot skip a rule.
package protocol OperationSender: Sendable {
    func send<Operation: APIOperation>(_ operation: Operation, _ call: Call) async throws -> Operation.Output
}

/// What a door knows about a call besides the operation itself.
package struct Call: Sendable {
    package enum Credential: Sendable, Equatable {
        case guest
        case token(String)
        /// The server's own command line, which has an operator's rights.
        case console
    }

    package var credential: Credential
    package var idempotencyKey: String?
    /// The caller's network address.
    package var address: String
    package var userAgent: String
    /// Whether a page made it by itself, so that it does not count as use of the sign-in.
    package var isPassive = false
    /// The caller gets no content, so nothing counts as handed out.
    package var wantsHeadersOnly = false
    /// Those routes have no field for a pairing's key.
    package var isFromHomeBanking = false
    /// The secret of a share link that the caller holds.
    package var shareKey: String?

    package init(credential: Credential, idempotencyKey: String? = nil, address: String = "", userAgent: String = "") {
        self.credential = credential
        self.idempotencyKey = idempotencyKey
        self.address = address
        self.userAgent = userAgent
    }
}
