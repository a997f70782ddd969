import CollettaAPI
import Foundation
import Observation

/// An owner's link to a campaign or a wish, who can see it, and its payment details.
@MainActor @Observable public final class SharePotModel {
    public let pot: Resource<Pot>
    /// For a campaign that takes transfers.
    public private(set) var transfer: BankTransfer?
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        self.id = id
        action = Action(app)
        pot = Resource(app) { try await app.send(GetPot(id: id)) }
    }

    public var link: URL? { pot.value.flatMap { app.shareAddress(of: $0) } }
    /// A plain address cannot be voided.
    public var mayVoid: Bool { link?.query() != nil }
    public var instructions: [(label: String, value: String)] { transfer?.instructions(app.t) ?? [] }

    public var audience: String {
        guard let pot = pot.value else { return "" }
        let t = app.t
        let list = pot.list.map { t("So can those with the link to “\($0.title)”.") }
        let secrecy = t("Keep the link from \(t.recipients(of: pot)): it opens for anyone who is signed out.")
        return [viewers(of: pot), list, pot.isSecret ? secrecy : nil].compactMap { $0 }.joined(separator: " ")
    }

    public func load() async {
        await pot.load()
        guard let pot = pot.value, pot.kind == .campaign, pot.takesGifts else { return }
        transfer = try? await app.send(GetPotBankTransfer(id: id))
    }

    /// It gets a new one.
    public func voidLink() async { pot.value = await action.send(VoidShareLink(id: id)) ?? pot.value }

    private func viewers(of pot: Pot) -> String {
        let t = app.t
        let chosen = pot.chosenFriends?.count ?? 0
        return switch pot.visibility {
        case .public where pot.isSecret, .link where pot.isSecret:
            t("Every member can see this, and anyone with this link.")
        case .public: t("Everyone can see this.")
        case .link: t("Anyone with this link or this page's address can see this.")
        case .friends where pot.isForTheirFriends == true:
            t("The friends of \(t.recipients(of: pot)) can see this, and anyone with this link.")
        case .friends: t("Your friends can see this, and anyone with this link.")
        case .chosen where chosen == 0: t("Only those with this link can see this.")
        case .chosen:
            t(
                "\(chosen) chosen friend can see this, and anyone with this link.|\(chosen) chosen friends can see this, and anyone with this link."
            )
        }
    }
}
