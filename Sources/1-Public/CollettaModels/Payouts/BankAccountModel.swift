import CollettaAPI
import Observation

/// Where the member's payouts go, or an organisation's.
@MainActor @Observable public final class BankAccountModel {
    public var account = ""
    public var holder = ""
    /// Banks need one for an account outside the EEA.
    public var givesAddress = false
    public var address = AddressDraft()
    public let organisation: ID<Organisation>?
    public let saved: Resource<SavedAccount>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel, of organisation: ID<Organisation>? = nil) {
        self.app = app
        self.organisation = organisation
        action = Action(app)
        saved = Resource(app) { try await app.send(GetSavedAccount(organisation: organisation)) }
    }

    /// It fills the fields once, so what was typed since is kept.
    public func load() async {
        guard saved.value == nil else { return }
        await saved.load()
        guard let stored = saved.value else { return }
        let ownName = organisation == nil ? app.me?.name : nil
        account = stored.iban ?? ""
        holder = stored.holder ?? ownName ?? ""
        givesAddress = stored.address != nil
        address = AddressDraft(stored.address)
    }

    public func save() async {
        let change = SaveAccount(
            account: account, holder: holder, organisation: organisation, address: givesAddress ? address.address : nil)
        if await action.send(change) != nil { app.leave() }
    }

    public func remove() async {
        if await action.send(ForgetAccount(organisation: organisation)) != nil { app.leave() }
    }
}
