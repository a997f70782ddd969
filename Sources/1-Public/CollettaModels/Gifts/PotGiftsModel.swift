import CollettaAPI
import Languages
import Observation

/// An owner's list of gifts and pledges, with refunds.
@MainActor @Observable public final class PotGiftsModel {
    public let gifts: PagedList<Gift>
    public let pledges: PagedList<Gift>
    public private(set) var refunding: ID<Gift>?
    public var refundAmount = ""
    public let action: Action

    private let app: AppModel
    private let id: ID<Pot>
    private var managesPot = false

    public init(_ app: AppModel, pot id: ID<Pot>) {
        self.app = app
        self.id = id
        action = Action(app)
        gifts = PagedList(app) { ListPotGifts(id: id) }
        pledges = PagedList(app) { ListPledges(id: id) }
    }

    public func mayRefund(_ gift: Gift) -> Bool { managesPot && gift.state == .paid }

    public func load() async {
        await gifts.load()
        await pledges.load()
        if let pot = try? await app.send(GetPot(id: id)) { managesPot = pot.mayManage == true }
    }

    /// Offers all that is left of it.
    public func beginRefund(of gift: Gift) {
        refunding = gift.id
        refundAmount = app.t.language.typed(gift.unrefunded)
    }

    public func cancelRefund() { refunding = nil }

    public func refund() async {
        guard let gift = refunding else { return }
        guard await action.submit({ RefundGift(id: gift, amount: try app.amount(refundAmount)) }) != nil else { return }
        refunding = nil
        await gifts.load()
    }

    public func dismiss(_ pledge: Gift) async {
        if await action.send(DismissPledge(id: id, pledge: pledge.id)) != nil { pledges.remove { $0.id == pledge.id } }
    }
}
