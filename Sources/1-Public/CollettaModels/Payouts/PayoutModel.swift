import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class PayoutModel {
    public let payout: Resource<Payout>
    public let action: Action

    private let app: AppModel
    private let id: ID<Payout>
    private var isOwn = false

    public init(_ app: AppModel, id: ID<Payout>) {
        self.app = app
        self.id = id
        action = Action(app)
        payout = Resource(app) { try await app.send(GetPayout(id: id)) }
    }

    public var mayCancel: Bool {
        guard isOwn, let payout = payout.value else { return false }
        return payout.state == .requested && payout.stoppedOn == nil && payout.byHandOn == nil
    }

    /// For an operator, who releases or rejects it in the browser.
    public var officeLink: URL? { app.me?.role == Role.operator ? app.link(to: "/payouts/\(id)") : nil }

    public var facts: [(label: String, value: String)] {
        guard let payout = payout.value else { return [] }
        let t = app.t
        let signers = (payout.signers ?? []).map(\.name).joined(separator: ", ")
        return knownFacts([
            (t("To"), payout.name),
            (t("IBAN"), payout.iban),
            (t("From"), payout.pot.map { t.campaignTitle($0) }),
            (t("Organisation"), payout.organisation?.name),
            (t("Asked for by"), payout.requester?.name),
            (t("Agreed by"), signers.nonEmpty),
            (t("Date"), t.moment(payout.createdAt)),
            (t("Paid on"), payout.paidOn.map { t.day($0) }),
            (t("Invoice"), payout.invoiceReference),
            (t("Reference"), payout.reference),
            (t("Came back"), payout.returned.minor > 0 ? t.money(payout.returned) : nil),
            (t("Reason"), payout.note),
        ])
    }

    public var outlook: String? { payout.value.flatMap { app.t.language.outlook(of: $0, in: app.t.zone) } }

    public func load() async {
        await payout.load()
        guard let shown = payout.value else { return }
        guard let organisation = shown.organisation else {
            isOwn = shown.requester?.id == app.me?.id
            return
        }
        guard let joined = try? await app.send(ListOrganisations()) else { return }
        isOwn = joined.items.contains { $0.id == organisation.id && $0.isOwner }
    }

    public func cancel() async {
        let cancelled = await action.send(CancelPayout(id: id))
        payout.value = cancelled ?? payout.value
    }
}
