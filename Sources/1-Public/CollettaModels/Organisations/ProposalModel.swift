import CollettaAPI
import Observation

/// An owner's step that waits for the other owners.
@MainActor @Observable public final class ProposalModel {
    public let proposal: Resource<Proposal>
    public let action: Action

    private let app: AppModel
    private let id: ID<Approval>

    public init(_ app: AppModel, id: ID<Approval>) {
        self.app = app
        self.id = id
        action = Action(app)
        proposal = Resource(app) { try await app.send(GetProposal(id: id)) }
    }

    public var mayAgree: Bool { proposal.value?.mayAgree == true }
    public var mayReject: Bool { proposal.value?.state == .pending }

    public var remarks: [Remark] { proposal.value.map { [standing(of: $0)] } ?? [] }

    /// The text that its asker approved, and who has agreed.
    public var facts: [(label: String, value: String)] {
        guard let proposal = proposal.value else { return [] }
        let t = app.t
        let agreed = proposal.agreed.map(\.name).joined(separator: ", ")
        return proposal.lines + knownFacts([(t("Asked by"), proposal.asker?.name), (t("Agreed"), agreed.nonEmpty)])
    }

    /// The last agreement has the step run, and its outcome is read afterwards.
    public func agree() async {
        await action.send(AgreeToProposal(id: id))
        await proposal.load()
    }

    public func reject() async {
        await action.send(RejectProposal(id: id))
        await proposal.load()
    }

    private func standing(of proposal: Proposal) -> Remark {
        let t = app.t
        switch proposal.state {
        case .pending:
            let count = proposal.awaitedOwners
            let end = t.moment(proposal.expiresAt)
            return Remark(
                t("It waits for \(count) other owner until \(end).|It waits for \(count) other owners until \(end)."))
        case .accepted: return Remark(t("It has been done."), .good)
        case .declined: return Remark(t("It was rejected. Nothing was done."))
        case .expired: return Remark(t("It has expired. Nothing was done."))
        case .error: return Remark(proposal.error ?? t("Nothing was done."), .danger)
        }
    }
}
