import CollettaAPI
import Observation

/// Saying that one brings a wish oneself, on its page or on a list.
@MainActor @Observable public final class ReservationsModel {
    /// The wish that the reader is being asked about.
    public var asked: ID<Pot>?
    /// A guest's name, for the other givers.
    public var name = ""

    private let app: AppModel
    private let action: Action
    private let reload: @MainActor () async -> Void

    init(_ app: AppModel, action: Action, reload: @escaping @MainActor () async -> Void) {
        self.app = app
        self.action = action
        self.reload = reload
    }

    public func isBringing(_ wish: Pot) -> Bool {
        guard let reservation = wish.reservation else { return false }
        return reservation.isOwn || app.guestReservations.key(to: wish.id) != nil
    }

    public func note(on wish: Pot) -> String? {
        let t = app.t
        guard let reservation = wish.reservation else { return nil }
        if isBringing(wish) { return t("You are bringing this.") }
        return t("\(reservation.name ?? t("Someone")) is bringing this.")
    }

    public func reserve(_ wish: Pot) async {
        let made = await action.send(ReserveWish(wish: wish.id, name: name.oneLine.nonEmpty))
        if let key = made?.key { app.guestReservations.keep(key, to: wish.id) }
        if made != nil { asked = nil }
        await reload()
    }

    public func cancel(_ wish: Pot) async {
        let cancellation = CancelReservation(wish: wish.id, key: app.guestReservations.key(to: wish.id))
        let isDone = await action.send(cancellation) != nil
        // Where it is not found, the owner has cleared it, and the one that is shown is someone else's.
        if isDone || action.failure?.code == .notFound { app.guestReservations.forget(wish.id) }
        await reload()
    }
}
