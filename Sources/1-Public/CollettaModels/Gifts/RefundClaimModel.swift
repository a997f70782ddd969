import CollettaAPI
import Observation

/// Where a giver names the bank account for a refund.
@MainActor @Observable public final class RefundClaimModel {
    public var account = ""
    public var holder = ""
    /// Sent only if something is entered.
    public var address = AddressDraft()
    public let claim: Resource<RefundClaim>
    public let action: Action

    private let id: ID<Refund>
    private let key: String

    public init(_ app: AppModel, id: ID<Refund>, key: String) {
        self.id = id
        self.key = key
        action = Action(app)
        claim = Resource(app) { try await app.send(GetRefundClaim(id: id, key: key)) }
    }

    public func send() async {
        let hasAddress = !(address.street + address.postalCode + address.town).oneLine.isEmpty
        let request = ClaimRefund(
            id: id, key: key, account: account, holder: holder, address: hasAddress ? address.address : nil)
        claim.value = await action.send(request) ?? claim.value
    }
}
