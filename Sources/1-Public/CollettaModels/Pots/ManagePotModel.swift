import CollettaAPI
import Observation

/// The Manage menu, for an owner or for those whom a surprise is for.
@MainActor @Observable public final class ManagePotModel {
    public enum Item: Sendable {
        case edit, postUpdate, thank, gifts, money, share, handOver
        case reveal, clearReservation, close, delete, leaveSurprise
    }

    public let pot: Resource<Pot>
    public let action: Action
    /// Nothing else can show it, since an owner never sees a reservation.
    public private(set) var hasClearedReservation = false

    private let app: AppModel
    private let id: ID<Pot>

    public init(_ app: AppModel, id: ID<Pot>) {
        self.app = app
        self.id = id
        action = Action(app)
        pot = Resource(app) { try await app.send(GetPot(id: id)) }
    }

    public func offers(_ item: Item) -> Bool {
        guard let pot = pot.value, let me = app.me else { return false }
        let manages = pot.mayManage == true
        let isLive = manages && !pot.isTakenDown
        return switch item {
        case .edit, .postUpdate, .share: isLive
        case .thank: pot.belongs(to: me) && !pot.isTakenDown && pot.givers > 0
        case .gifts: pot.belongs(to: me)
        case .money: manages
        case .handOver: isLive && pot.kind == .campaign
        case .reveal: manages && pot.isSecret && (pot.state == .open || pot.state == .fulfilled)
        case .clearReservation: manages && pot.kind == .wish && pot.takesGifts
        case .close: manages && pot.state == .open
        case .delete: manages || pot.surpriseFor?.id == me.id
        case .leaveSurprise: pot.surprisePartner?.id == me.id
        }
    }

    public func close() async { pot.value = await action.send(ClosePot(id: id)) ?? pot.value }

    public func reveal() async { pot.value = await action.send(RevealSurprise(id: id)) ?? pot.value }

    public func clearReservation() async {
        hasClearedReservation = await action.send(ClearReservation(id: id)) != nil
    }

    public func delete() async {
        if await action.send(DeletePot(id: id)) != nil { leaveMenuAndPage() }
    }

    public func leaveSurprise() async {
        if await action.send(LeaveSurprise(id: id)) != nil { leaveMenuAndPage() }
    }

    private func leaveMenuAndPage() {
        app.leave()
        app.leave()
    }
}
