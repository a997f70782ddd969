import CollettaAPI
import Cryptography
import Foundation
import Identity
import Kernel
import Storage

extension ReserveWish: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Reservation {
        let pot = try context.pots.presented(wish)
        guard pot.kind == .wish, try !context.reservations.areKept(from: context.actor.id, for: pot) else {
            throw Problem(.forbidden, "You can bring only someone else's wish.")
        }
        guard pot.takesGifts else { throw Problem.potEnded }
        guard pot.mayReserve == true else {
            throw Problem(.wrongState, "Someone is bringing this already, or has chipped in.")
        }

        let member = context.actor.member
        let key = member == nil ? context.environment.randomness.token() : nil
        let guestName = member == nil ? try Input.optionalLine(name, "name", atMost: 100) : nil
        try context.db.execute(
            """
            INSERT INTO reservations (pot_id, member_id, key_hash, name)
            VALUES (\(wish), \(member?.id), \(key.map { digest($0) }), \(guestName))
            """)
        context.isAnonymous = true
        return Reservation(name: member?.person.name ?? guestName, isOwn: true, key: key)
    }
}

extension CancelReservation: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        let isOwn: SQL = "member_id = \(context.actor.id?.description ?? "") OR key_hash = \(digest(key ?? ""))"
        guard try context.db.deleteReservations(where: "pot_id = \(wish) AND (\(isOwn))") == 1 else {
            throw Problem.notFound
        }
        context.isAnonymous = true
        return Done()
    }
}

extension ClearReservation: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        try context.db.deleteReservations(where: "pot_id = \(context.pots.own(id).id)")
        return Done()
    }
}

extension Reservations {
    /// From the people that a wish is for, and from whoever shares a list with its owner.
    fileprivate func areKept(from member: ID<Member>?, for wish: Pot) throws -> Bool {
        guard let member else { return false }
        if let target = wish.surpriseFor { return target.id == member || wish.surprisePartner?.id == member }
        return try wish.owner.id == member || db.isOnWishList(wish.id, of: member)
    }

    func present(in wish: inout Pot, to viewer: Viewer) throws {
        guard wish.takesGifts, try !areKept(from: viewer.id, for: wish) else { return }
        wish.reservation = try db.first("SELECT member_id, name FROM reservations WHERE pot_id = \(wish.id)") { row in
            let member: ID<Member>? = try row["member_id"]
            let guestName: String? = try row["name"]
            return Reservation(
                name: try member.flatMap(db.person)?.name ?? guestName, isOwn: member != nil && member == viewer.id)
        }
        // A public wish is read by strangers too.
        if viewer.id == nil, try shares.key(viewer.shareKey, ifItOpens: wish.id) == nil { wish.reservation?.name = nil }
        let isUntouched = wish.raised.minor == 0 && (wish.pledged?.minor ?? 0) == 0
        wish.mayReserve = wish.reservation == nil && isUntouched
    }
}

extension Writing {
    @discardableResult
    func deleteReservations(where condition: SQL) throws -> Int {
        try countChanges("DELETE FROM reservations WHERE \(condition)")
    }
}
