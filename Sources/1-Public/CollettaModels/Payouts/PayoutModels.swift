import CollettaAPI
import Foundation
import Observation

@MainActor @Observable public final class BankAccountModel {
    public var account = ""
    public var holder = ""
    public let saved: Resource<SavedAccount>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        saved = Resource(app) { try await app.send(GetSavedAccount()) }
    }

    public func load() async {
        await saved.load()
        if account.isEmpty { (account, holder) = (saved.value?.iban ?? "", saved.value?.holder ?? app.me?.name ?? "") }
    }

    public func save() async {
        if await action.send(SaveAccount(account: account, holder: holder)) != nil { app.leave() }
    }

    public func remove() async {
        if await action.send(ForgetAccount()) != nil { app.leave() }
    }
}

@MainActor @Observable public final class PayoutsModel {
    public let payouts: PagedList<Payout>
    public let action: Action

    public init(_ app: AppModel) {
        payouts = PagedList(app) { ListMyPayouts() }
        action = Action(app)
    }

    public func mayCancel(_ payout: Payout) -> Bool { payout.state == .requested }

    public func cancel(_ payout: Payout) async {
        if let cancelled = await action.send(CancelPayout(id: payout.id)) {
            payouts.replace(where: { $0.id == payout.id }, with: cancelled)
        }
    }
}

@MainActor @Observable public final class NewPayoutModel {
    public var amount = ""
    public var purpose = ""
    public var isToSupplier = false
    public var supplierName = ""
    public var supplierAccount = ""
    public var invoiceReference = ""
    public private(set) var receipt: ID<Receipt>?
    /// Where it goes unless it is to a supplier. It is empty if none is saved.
    public let account: Resource<SavedAccount>
    public let action: Action

    private let app: AppModel
    private let pot: ID<Pot>?

    public init(_ app: AppModel, pot: ID<Pot>?) {
        self.app = app
        self.pot = pot
        action = Action(app)
        let isMissing: (SavedAccount) -> Bool = { $0.iban == nil }
        account = Resource(app, isEmpty: isMissing) {
            var organisation: ID<Organisation>?
            if let pot { organisation = try await app.send(GetPot(id: pot)).organisation?.id }
            return try await app.send(GetSavedAccount(organisation: organisation))
        }
    }

    public func attachReceipt(_ file: Data) async {
        receipt = await action.send(UploadReceipt(file: file))?.id ?? receipt
    }

    public func request() async {
        let made = await action.submit {
            RequestPayout(
                amount: try app.amount(amount), purpose: purpose, pot: pot,
                supplier: isToSupplier ? Supplier(name: supplierName, account: supplierAccount) : nil,
                invoiceReference: invoiceReference.oneLine.nonEmpty, receipt: receipt)
        }
        guard made != nil else { return }
        amount = ""
        app.leave()
        await app.refresh()
    }
}
