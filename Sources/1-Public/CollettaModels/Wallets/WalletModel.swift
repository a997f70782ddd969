import CollettaAPI
import Observation

/// The member's wallet or an organisation's, and how to top it up.
@MainActor @Observable public final class WalletModel {
    public var playAmount = "100"
    public let organisation: ID<Organisation>?
    public let wallet: Resource<Wallet>
    public let entries: PagedList<WalletEntry>
    public private(set) var showsCards = true
    public private(set) var lacksReceipts = false
    /// How many claims of others wait for the member's answer.
    public private(set) var waitingClaims = 0
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel, of organisation: ID<Organisation>? = nil) {
        self.app = app
        self.organisation = organisation
        entries = PagedList(app) { ListWalletEntries(organisation: organisation) }
        action = Action(app)
        wallet = Resource(app) { try await app.send(GetWallet(organisation: organisation)) }
    }

    public var hasPlayMoney: Bool { app.installation?.isSandbox == true }
    public var qrText: String? { wallet.value?.topUp.qrText }
    public var instructions: [(label: String, value: String)] { wallet.value?.topUp.instructions(app.t) ?? [] }

    public func load() async {
        await wallet.load()
        await entries.load()
        guard organisation == nil, let balance = wallet.value?.balance else { return }
        app.me?.balance = balance
        showsCards = await app.showsCards(of: nil)
        if let missing = try? await app.send(ListMissingReceipts(limit: 1)) { lacksReceipts = !missing.items.isEmpty }
        if let claims = try? await app.send(ListClaims(toAnswer: true, limit: 100)) {
            waitingClaims = claims.items.count
        }
    }

    public func addPlayMoney() async {
        let topped = await action.submit {
            TopUpSandboxWallet(amount: try app.amount(playAmount), organisation: organisation)
        }
        if topped != nil { await load() }
    }
}

extension AppModel {
    /// Where cards are turned off, those who have one can still reach and freeze it.
    func showsCards(of organisation: ID<Organisation>?) async -> Bool {
        if installation?.offers(.cards) == true { return true }
        let cards = try? await send(ListCards(organisation: organisation, limit: 1))
        return cards?.items.isEmpty != true
    }
}
