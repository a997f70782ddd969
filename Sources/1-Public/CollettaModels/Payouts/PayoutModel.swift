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

    public var outlook: String? {
        guard let payout = payout.value else { return nil }
        let t = app.t
        if let day = payout.stoppedOn?.nextBankingDay {
            return t("It is stopped. Its money is free once the statements through \(day) show that it was not paid.")
        }
        if let end = payout.waitsUntil {
            return t(
                "It goes to an account that was not paid before, so it waits until \(t.moment(end)), in case someone else asked for it."
            )
        }
        return switch payout.state {
        case .requested where payout.byHandOn != nil:
            t("It is being paid by hand, and counts as paid once a statement shows it.")
        case .requested where payout.isWithheld:
            t("The money is set aside, but the payout is held back for now. The people who run this site can see why.")
        case .requested: t("The money is set aside. The people who run this site send it with their next batch.")
        case .batched: t("It is with the bank, and counts as paid once a statement shows it.")
        case .paid: nil
        case .cancelled, .rejected, .returned: t("The money is available again.")
        }
    }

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
