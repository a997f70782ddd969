import CollettaAPI

extension Client {
    /// Runs `SignIn`, `SignUp`, `SignInWithPIN` or the like, and keeps the sign-in in `token`. Store that to stay signed in.
    @discardableResult
    public mutating func signIn<Operation: APIOperation>(
        _ operation: Operation, onApproval: @Sendable (Approval) async -> Void = { _ in }
    )
        async throws(ClientError) -> Member where Operation.Output == SignedIn
    {
        var guest = self
        guest.token = nil
        let signedIn = try await guest.sendAndWait(operation, onApproval: onApproval)
        token = signedIn.token
        return signedIn.user
    }

    /// Forgets the token even if the server cannot be told.
    public mutating func signOut() async throws(ClientError) {
        defer { token = nil }
        do {
            try await send(SignOut())
        } catch {
            // A repeat after a lost reply finds the sign-in gone.
            guard case .refused(let problem) = error, problem.code == .notSignedIn else { throw error }
        }
    }
}
