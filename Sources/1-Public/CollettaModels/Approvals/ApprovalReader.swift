import CollettaAPI
import CollettaClient

/// Reads one approval and, once that is renewed, the one in its place.
@MainActor final class ApprovalReader {
    var id: ID<Approval>
    /// Where the result is a secret.
    var key: String?

    private let app: AppModel

    init(_ app: AppModel, id: ID<Approval>, key: String?) {
        self.app = app
        self.id = id
        self.key = key
    }

    func read(waitSeconds: Int? = nil) async throws -> Approval {
        let approval = try await fetch(GetApproval(id: id, wait: waitSeconds, key: key))
        guard let renewal = approval.renewedAs else { return approval }
        id = renewal
        return try await fetch(GetApproval(id: renewal, key: key))
    }

    private func fetch(_ request: GetApproval) async throws -> Approval {
        guard key != nil else { return try await app.send(request, by: app.approver) }
        do {
            return try await app.client.send(request)
        } catch {
            // Deleting the account ends the sign-in that waits for it. The key still reads the outcome.
            guard error.problemCode == .notSignedIn else { throw error }
            return try await app.guest.send(request)
        }
    }
}
