import CollettaAPI
import Observation

/// The wallet's tab, and how to top it up.
@MainActor @Observable public final class WalletModel {
    public var playAmount = "100"
    public let wallet: Resource<Wallet>
    public let entries: PagedList<WalletEntry>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        entries = PagedList(app) { ListWalletEntries() }
        action = Action(app)
        wallet = Resource(app) { try await app.send(GetWallet()) }
    }

    public var hasPlayMoney: Bool { app.installation?.isSandbox == true }
    public var qrText: String? { wallet.value?.topUp.qrText }
    public var instructions: [(label: String, value: String)] { wallet.value?.topUp.instructions(app.t) ?? [] }

    public func load() async {
        await wallet.load()
        await entries.load()
        if let balance = wallet.value?.balance { app.me?.balance = balance }
    }

    public func addPlayMoney() async {
        if await action.submit({ TopUpSandboxWallet(amount: try app.amount(playAmount)) }) != nil { await load() }
    }
}
