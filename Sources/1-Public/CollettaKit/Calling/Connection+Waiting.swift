import CollettaAPI

/// What it takes to ask for an approval's outcome.
struct AwaitedApproval: Sendable {
    let id: String
    let key: String?
    let isActivation: Bool

    init(_ approval: Approval) {
        id = approval.id.description
        key = approval.key
        isActivation = approval.operation == ActivateApp.operationName
    }

    init(fields: Fields) throws(CollettaError) {
        id = try fields.requiredText("id")
        key = fields["key"]?.string
        isActivation = fields["operation"]?.string == ActivateApp.operationName
    }
}

extension Connection {
    private static let pollSeconds = 50
    /// Keeps a poll that is answered at once from spinning.
    private static let pollPause = Duration.milliseconds(250)

    /// The reply of the operation that the approval has run.
    func outcome(of awaited: AwaitedApproval) async throws(CollettaError) -> Fields {
        let approval = try await decided(awaited)
        guard let state = approval["state"]?.string else { throw CollettaError.unreadable }
        guard state == "accepted" else {
            let code = approval["errorCode"]?.string ?? "approval_\(state)"
            let message = approval["error"]?.string ?? "It was not approved."
            var error = CollettaError(.refused, message, code: code.uppercased())
            error.approvalFields = approval
            throw error
        }
        let result = approval["result"]?.members ?? [:]
        if awaited.isActivation, result["instance"]?.string == nil { throw CollettaError.unreadable }
        return result
    }

    private func decided(_ awaited: AwaitedApproval) async throws(CollettaError) -> Fields {
        // An activation is read by its key alone, and a sign-in that has ended would be refused.
        let endpoint = Endpoint("COMMON", "getApproval", needsSignIn: !awaited.isActivation)
        var poll: Fields = ["id": .string(awaited.id), "wait": .number(Self.pollSeconds)]
        poll["key"] = awaited.key.map { .string($0) }
        while true {
            let approval = try await call(endpoint, poll)
            if let renewal = approval["renewedAs"]?.string {
                poll["id"] = .string(renewal)
                poll["key"] = nil
            } else if approval["state"]?.string != "pending" {
                return approval
            }
            try await Envelope.sleep(for: Self.pollPause)
        }
    }
}
