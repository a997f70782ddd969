import CollettaAPI
import Foundation
import Observation

/// Plays a shop's terminal in a sandbox.
@MainActor @Observable public final class TerminalModel {
    public var amount = ""
    public var merchant: String
    public var channel = CardAuthorization.Channel.inStore
    public var category = MerchantCategory.Name.groceries
    /// The card's own, unless given.
    public var country: String?
    /// Otherwise the money is only held.
    public var settles = true
    public private(set) var outcome: Remark?
    public let action: Action

    private let app: AppModel
    private let card: ID<Card>

    public init(_ app: AppModel, card: ID<Card>) {
        self.app = app
        self.card = card
        action = Action(app)
        merchant = app.t("Fictional Shop")
    }

    public func pay() async {
        outcome = nil
        guard let decision = await action.run({ try await play() }) else { return }
        let t = app.t
        let refusal = Remark(t("Declined. \(decision.explanation ?? "")"), .danger)
        outcome = decision.approved ? Remark(t("Approved"), .good) : refusal
    }

    private func play() async throws -> CardDecision {
        let code = MerchantCategory(channel == .atm ? .cash : category).codes.first?.lowerBound
        var message = PlayCardMessage(
            id: UUID().uuidString, card: card, amount: try app.amount(amount), channel: channel,
            mcc: code?.padded(to: 4), country: country, merchant: merchant.oneLine.nonEmpty)
        let decision = try await app.send(message)
        guard decision.approved, settles else { return decision }
        message.authorization = message.id
        message.id += "-capture"
        message.type = .capture
        try await app.send(message)
        return decision
    }
}
