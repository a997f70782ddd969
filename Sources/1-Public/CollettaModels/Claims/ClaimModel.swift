import CollettaAPI
import Observation

/// One claim, for its claimant or for an owner who answers it.
@MainActor @Observable public final class ClaimModel {
    /// An owner's question, or their reason for declining.
    public var note = ""
    /// In place of the claimant's choice.
    public var category: ID<BookCategory>?
    public let claim: Resource<Claim>
    public private(set) var categories: [BookCategory] = []
    public let action: Action

    private let app: AppModel
    private let id: ID<Claim>

    public init(_ app: AppModel, id: ID<Claim>) {
        self.app = app
        self.id = id
        action = Action(app)
        claim = Resource(app) { try await app.send(GetClaim(id: id)) }
    }

    public var isOwn: Bool { claim.value?.claimant?.id == app.me?.id }
    public var mayAnswer: Bool { claim.value?.mayAnswer == true }
    public var mayAccept: Bool { mayAnswer && claim.value?.needsAccount == false }
    public var mayDecline: Bool { mayAnswer || (state == .askedBack && claim.value?.answeredBy?.id == app.me?.id) }
    public var mayWithdraw: Bool { isOwn && (state == .submitted || state == .askedBack) }

    /// Whether its claimant should look at their bank account.
    public var asksForAccount: Bool {
        isOwn && (state == .failed || (state == .submitted && claim.value?.needsAccount == true))
    }

    /// What the way to the editor says. Nil unless the member may change it.
    public var changeLabel: String? {
        guard let claim = claim.value, claim.mayChange else { return nil }
        let t = app.t
        return switch claim.state {
        case .submitted: t("Change it")
        case .askedBack: t("Answer and send it again")
        case .failed: t("Send it again")
        case .withdrawn, .accepted, .paid, .declined: t("Change it and send it again")
        }
    }

    public var remarks: [Remark] {
        guard let claim = claim.value else { return [] }
        let doubt = claim.isInDoubt == true ? Remark(app.t(Message.claimMayBePaid), .warning) : nil
        return [doubt, outlook(of: claim)].compactMap { $0 } + exchange(about: claim)
    }

    public var facts: [(label: String, value: String)] {
        guard let claim = claim.value else { return [] }
        let t = app.t
        return knownFacts([
            (t("From"), t.payer(of: claim)),
            (t("Category"), claim.categoryName),
            (t("Date"), t.moment(claim.createdAt)),
            (t("Answered by"), claim.state == .submitted ? nil : claim.answeredBy?.name),
            (t("Paid on"), claim.paidOn.map { t.day($0) }),
        ])
    }

    public func load() async {
        let readRevision = claim.value?.revision
        await claim.load()
        guard let shown = claim.value else { return }
        if shown.revision != readRevision { category = shown.category }
        if shown.mayAnswer, shown.organisation?.id == .club, shown.pot == nil {
            categories = await app.clubCategories()
        }
    }

    /// It accepts the claim as it is shown. One that was changed since is shown anew, to be read first.
    public func accept() async {
        guard let shown = claim.value else { return }
        let choice = category == shown.category ? nil : category
        await answer(AcceptClaim(id: id, category: choice, revision: shown.revision))
    }

    public func askBack() async { await answer(AskBackClaim(id: id, note: note)) }

    public func decline() async { await answer(DeclineClaim(id: id, note: note.oneLine.nonEmpty)) }

    public func withdraw() async { await answer(WithdrawClaim(id: id)) }

    private var state: Claim.State? { claim.value?.state }

    private func answer<Step: APIOperation>(_ step: Step) async where Step.Output == Claim {
        guard let answered = await action.send(step) else { return await load() }
        claim.value = answered
        note = ""
    }

    /// What was asked and answered, once the claim is sent again.
    private func exchange(about claim: Claim) -> [Remark] {
        let t = app.t
        guard claim.state == .submitted, let question = t.question(about: claim) else { return [] }
        let reply = claim.reply.map { t("The answer: “\($0)”") } ?? t("It was sent again since.")
        return [Remark(question), Remark(reply)]
    }

    private func outlook(of claim: Claim) -> Remark? {
        let t = app.t
        let reason = claim.note.map { "“\($0)”" }
        switch claim.state {
        case .submitted where claim.needsAccount && isOwn:
            return Remark(t("Where should the money go? You only say so once."), .warning)
        case .submitted where claim.needsAccount:
            return Remark(t("It can be accepted once its claimant has saved a bank account."), .warning)
        case .submitted where claim.needsOtherOwner:
            return Remark(t("Nobody accepts their own claim, so it waits for a second owner."), .warning)
        case .submitted: return isOwn ? Remark(t("The owners are told. You will hear when one has answered.")) : nil
        case .askedBack: return t.question(about: claim).map { Remark($0, .warning) }
        case .declined: return reason.map { Remark($0, .danger) }
        case .failed:
            let advice =
                isOwn
                ? t("Its payout did not go through. Check the bank account, and send it again.")
                : t("Its payout did not go through. Its claimant can send it again.")
            return Remark(reason.map { advice + " " + $0 } ?? advice, .danger)
        case .accepted:
            guard let end = claim.waitsUntil else {
                return Remark(t("The money is set aside, and goes out with the next transfers."))
            }
            return Remark(t("It goes to an account that was not paid before, so it waits until \(t.moment(end))."))
        case .paid: return isOwn ? Remark(t("The money has been sent to your bank account."), .good) : nil
        case .withdrawn: return nil
        }
    }
}

extension AppModel {
    /// What the club's own money is spent on. None if they cannot be read, since choosing one is optional.
    func clubCategories() async -> [BookCategory] {
        let sources = try? await send(ListClaimSources())
        return sources?.items.flatMap(\.categories) ?? []
    }
}
