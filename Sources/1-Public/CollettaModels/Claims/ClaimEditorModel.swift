import CollettaAPI
import Foundation
import Observation

/// Makes or changes a claim. Its amount, further expenses and journeys all add up.
@MainActor @Observable public final class ClaimEditorModel {
    private struct Start {
        let sources: [ClaimSource]
        /// The one that is being changed.
        let claim: Claim?
    }

    public var purpose = ""
    public var amount = ""
    /// Among `sourceNames`.
    public var sourceIndex = 0
    public var category: ID<BookCategory>?
    /// To an owner's question.
    public var reply = ""
    public private(set) var receipts: [ID<Receipt>] = []
    public private(set) var lines: [ClaimLineDraft] = []
    public let isNew: Bool
    public let action: Action

    private let app: AppModel
    private let start: Resource<Start>

    /// With neither a campaign nor an organisation, it offers all that the member may claim from.
    public init(_ app: AppModel, pot: ID<Pot>? = nil, organisation: ID<Organisation>? = nil) {
        self.app = app
        isNew = true
        action = Action(app)
        let hasNoSource: (Start) -> Bool = { $0.sources.isEmpty }
        start = Resource(app, isEmpty: hasNoSource) {
            let all = try await app.send(ListClaimSources(pot: pot)).items
            return Start(sources: all.filter { organisation == nil || $0.organisation?.id == organisation }, claim: nil)
        }
    }

    public init(_ app: AppModel, editing id: ID<Claim>) {
        self.app = app
        isNew = false
        action = Action(app)
        start = Resource(app) {
            let claim = try await app.send(GetClaim(id: id))
            let all = try await app.send(ListClaimSources(pot: claim.pot?.id)).items
            let own = all.filter { $0.organisation?.id == claim.organisation?.id && $0.pot?.id == claim.pot?.id }
            return Start(sources: own, claim: claim)
        }
    }

    public var phase: Phase { start.phase }
    public var categories: [BookCategory] { source?.categories ?? [] }
    public var isPurposePublic: Bool { source?.pot != nil }

    /// The likeliest first.
    public var sourceNames: [String] {
        let t = app.t
        return (start.value?.sources ?? []).map { (source: ClaimSource) -> String in
            guard let pot = source.pot else { return source.organisation?.name ?? "" }
            return t("Campaign: \(t.campaignTitle(pot))")
        }
    }

    public var question: String? {
        guard let claim = start.value?.claim, claim.state == .askedBack else { return nil }
        return app.t.question(about: claim)
    }

    /// It fills the fields once, so what was typed since is kept.
    public func load() async {
        guard start.value == nil || start.phase == .empty else { return }
        await start.load()
        if let claim = start.value?.claim { fill(from: claim) }
    }

    public func addReceipt(_ file: Data) async {
        if let receipt = await action.send(UploadReceipt(file: file)) { receipts.append(receipt.id) }
    }

    /// A claim that has it loses it only when it is sent again.
    public func removeReceipt(_ receipt: ID<Receipt>) { receipts.removeAll { $0 == receipt } }

    public func addExpense() { lines.append(ClaimLineDraft(isJourney: false)) }

    public func addJourney() {
        let usualInEuros = app.installation?.currency == .euro ? Money(minor: 30, currency: .euro) : nil
        let journey = ClaimLineDraft(isJourney: true)
        journey.rate = app.fieldText(of: source?.mileageRate ?? usualInEuros)
        lines.append(journey)
    }

    public func remove(_ line: ClaimLineDraft) { lines.removeAll { $0 === line } }

    /// `field` is `text`, `amount`, `kilometres` or `rate`.
    public func error(in field: String, of line: ClaimLineDraft) -> String? {
        guard let position = filledLines.firstIndex(where: { $0 === line }) else { return nil }
        let firstIndex = amount.oneLine.isEmpty ? 0 : 1
        return action.error(in: "lines.\(firstIndex + position).\(field)")
    }

    public func send() async {
        guard let original = start.value?.claim else {
            if let made = await action.submit(newClaim) { app.leave(for: .spending(.claim(made.id))) }
            return
        }
        if await action.submit({ try change(of: original) }) != nil { app.leave() }
    }

    private var source: ClaimSource? { start.value?.sources.dropFirst(sourceIndex).first }
    private var filledLines: [ClaimLineDraft] { lines.filter { !$0.isBlank } }

    private func fill(from claim: Claim) {
        var further = claim.lines
        var own = further.isEmpty ? claim.amount : nil
        if let first = further.first, first.kilometres == nil, first.text == claim.purpose {
            own = further.removeFirst().amount
        }
        purpose = claim.purpose
        amount = app.fieldText(of: own)
        category = claim.category
        receipts = claim.receipts
        lines = further.map { ClaimLineDraft($0, app) }
    }

    /// Beside further lines, the form's own amount goes as the first.
    private func sums() throws -> (amount: Money?, lines: [ClaimLine]) {
        let own = try app.amountIfTyped(amount, field: "amount")
        guard !filledLines.isEmpty else { return (own, []) }
        var all: [ClaimLine] = []
        if let own { all.append(ClaimLine(text: purpose, amount: own)) }
        for draft in filledLines {
            let line = try draft.line(at: all.count, purpose: purpose, app)
            all.append(line)
        }
        return (nil, all)
    }

    private func newClaim() throws -> CreateClaim {
        let content = try sums()
        return CreateClaim(
            organisation: source?.organisation?.id, purpose: purpose, amount: content.amount, lines: content.lines,
            receipts: receipts, pot: source?.pot?.id, category: categories.isEmpty ? nil : category)
    }

    private func change(of claim: Claim) throws -> UpdateClaim {
        let content = try sums()
        return UpdateClaim(
            id: claim.id, purpose: purpose, amount: content.amount, lines: content.lines,
            receipts: receipts == claim.receipts ? nil : receipts, category: category, reply: reply.oneLine.nonEmpty)
    }
}
