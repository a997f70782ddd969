import CollettaAPI
import Observation

/// The approvals that wait. A paired phone reads them without a sign-in too.
@MainActor @Observable public final class ApprovalsModel {
    public let pending: Resource<[Approval]>

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        pending = Resource(app, isEmpty: \.isEmpty) {
            try await app.send(ListPendingApprovals(), by: app.approver).items
        }
    }

    public var isPaired: Bool { app.isPaired }

    public func load() async { await pending.load() }

    /// Shows each new one as it comes, for as long as the screen is open.
    public func follow() async {
        await load()
        while pending.failure == nil, !Task.isCancelled {
            let next = ListPendingApprovals(after: pending.value?.last?.id, wait: 50)
            // If the wait fails, so does the reading after it, which says why.
            let arrived = try? await app.send(next, by: app.approver)
            guard !Task.isCancelled else { return }
            await load()
            if arrived == nil { return }
        }
    }
}
