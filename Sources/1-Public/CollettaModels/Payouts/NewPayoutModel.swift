import CollettaAPI
import Foundation
import Observation

/// From the member's wallet, a campaign, or an organisation's wallet.
@MainActor @Observable public final class NewPayoutModel {
    public var amount = ""
    public var purpose = ""
    public var isToSupplier = false
    public var supplierName = ""
    public var supplierAccount = ""
    public var givesAddress = false
    public var supplierAddress = AddressDraft()
    /// Whether the campaign's page may name the supplier.
    public var namesSupplier = false
    public var invoiceReference = ""
    public var category: ID<BookCategory>?
    public private(set) var receipt: ID<Receipt>?
    public private(set) var earlierSuppliers: [Supplier] = []
    /// Only the club's own money has any.
    public private(set) var categories: [BookCategory] = []
    /// Where it goes unless it is to a supplier. It is empty if none is saved.
    public let account: Resource<SavedAccount>
    public let action: Action

    private let app: AppModel
    private let pot: ID<Pot>?
    /// For a campaign, it is known once that is loaded.
    private var organisation: ID<Organisation>?

    public init(_ app: AppModel, pot: ID<Pot>?, organisation: ID<Organisation>? = nil) {
        self.app = app
        self.pot = pot
        action = Action(app)
        let isMissing: (SavedAccount) -> Bool = { $0.iban == nil }
        account = Resource(app, isEmpty: isMissing) {
            var payer = organisation
            if let pot { payer = try await app.send(GetPot(id: pot)).organisation?.id }
            return try await app.send(GetSavedAccount(organisation: payer))
        }
        self.organisation = organisation
    }

    public var isFromCampaign: Bool { pot != nil }
    public var accountPlace: Place { .bankAccount(of: organisation) }

    /// Suggestions that fail are simply absent.
    public func load() async {
        if let pot, let campaign = try? await app.send(GetPot(id: pot)) { organisation = campaign.organisation?.id }
        await account.load()
        earlierSuppliers = (try? await app.send(ListSuppliers(organisation: organisation)))?.items ?? []
        if organisation == .club, pot == nil { categories = await app.clubCategories() }
    }

    public func choose(_ supplier: Supplier) {
        supplierName = supplier.name
        supplierAccount = supplier.account
        givesAddress = supplier.address != nil
        supplierAddress = AddressDraft(supplier.address)
    }

    public func attachReceipt(_ file: Data) async {
        receipt = await action.send(UploadReceipt(file: file))?.id ?? receipt
    }

    public func request() async {
        let made = await action.submit {
            RequestPayout(
                amount: try app.amount(amount), purpose: purpose, pot: pot, supplier: isToSupplier ? supplier : nil,
                invoiceReference: invoiceReference.oneLine.nonEmpty, receipt: receipt, organisation: organisation,
                category: category)
        }
        guard let made else { return }
        amount = ""
        app.leave(for: .spending(.payout(made.id)))
        await app.refresh()
    }

    private var supplier: Supplier {
        Supplier(
            name: supplierName, account: supplierAccount, isPublic: namesSupplier,
            address: givesAddress ? supplierAddress.address : nil)
    }
}
