import Addresses
import CollettaAPI
import Markup
import Networking

final class ProposalPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ProposalPage>) {
        routes.form(.proposal(.parameter)) { try await $0.sendAndReturn(AgreeToProposal(id: $0.id())) }
        routes.page(.proposalReceipt(.parameter)) {
            try await $0.attachment(receipt: $0.send(GetProposal(id: $0.id())).receipt)
        }
        routes.action(.proposalReject(.parameter)) { try await $0.sendAndReturn(RejectProposal(id: $0.id())) }
    }

    func show() async throws -> HTTPResponse {
        let proposal = try await send(GetProposal(id: id()))
        let path = Link.proposal(proposal.id)
        let state =
            switch proposal.state {
            case .pending: notice(.info, awaited(proposal.awaitedOwners, until: proposal.expiresAt))
            case .accepted: notice(.success, t("It has been done."))
            case .declined: notice(.info, t("It was rejected. Nothing was done."))
            case .expired: notice(.info, t("It has expired. Nothing was done."))
            case .error: notice(.error, proposal.error ?? "")
            }
        let agreed = proposal.agreed.isEmpty ? nil : proposal.agreed.map(\.name).joined(separator: ", ")
        let details = facts(
            proposal.lines.map { ($0, $1) } + [(t("Asked by"), proposal.asker?.name), (t("Agreed"), agreed)])
        let buttons = [
            proposal.mayAgree ? form(path).button(t("Agree"), .primary, icon: .check) : nil,
            proposal.receipt.map { _ in
                button(t("Invoice or receipt"), to: .proposalReceipt(proposal.id), .secondary, icon: .download)
            },
            proposal.state == .pending ? form(.proposalReject(proposal.id)).button(t("Reject"), .secondary) : nil,
        ]
        let title = t("An owner's request")
        return document(
            title, tab: .wallet, width: .narrow,
            """
            \(heading(title, back: (proposal.organisation.name, Link.organisation(proposal.organisation.id))))\(state)\
            <section class="card">\(details)\(actions(buttons))</section>
            """)
    }
}

extension Screen {
    func awaited(_ owners: Int, until end: Timestamp) -> String {
        t(
            "It waits for \(owners) other owner until \(moment(end)).|It waits for \(owners) other owners until \(moment(end))."
        )
    }
}

extension Link {
    fileprivate static func proposalReceipt(_ id: ID<Approval>) -> Link { Link(path: "/proposals/\(id)/receipt") }
    fileprivate static func proposalReject(_ id: ID<Approval>) -> Link { Link(path: "/proposals/\(id)/reject") }
}
