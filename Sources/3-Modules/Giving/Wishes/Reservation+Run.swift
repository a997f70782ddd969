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
        guard pot.takesGifts else { throw Problem.potEnded }
        guard let mayReserve = pot.mayReserve else {
            throw Problem(.forbidden, "You can bring only someone else's wish.")
        }
        guard mayReserve else {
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
    /// What `present` reads from a query on `pots`, so that a page of wishes needs no further query for each.
    func columns(for viewer: Viewer) -> SQL {
        """
        CASE WHEN pots.kind <> 'campaign' THEN (SELECT COUNT(*) FROM reservations WHERE pot_id = pots.id)
            ELSE 0 END AS is_reserved,
        CASE WHEN pots.kind <> 'campaign' THEN (
            SELECT COUNT(*) FROM wish_list_items AS item CROSS JOIN wish_lists AS list
            WHERE item.pot_id = pots.id AND list.id = item.list_id
                AND \(viewer.id?.description ?? "") IN (list.owner_id, list.partner_id)
        ) ELSE 0 END AS own_lists
        """
    }

    func present(in wish: inout Pot, from row: Row, to viewer: Viewer) throws {
        let ownLists: Int = try row["own_lists"]
        guard wish.takesGifts, !areKept(from: viewer.id, for: wish, isOnTheirList: ownLists > 0) else { return }
        if try row["is_reserved"] { wish.reservation = try reservation(of: wish.id, shownTo: viewer) }
        let isUntouched = wish.raised.minor == 0 && (wish.pledged?.minor ?? 0) == 0
        wish.mayReserve = wish.reservation == nil && isUntouched
    }

    /// From the people that a wish is for, and from whoever shares a list with its owner.
    private func areKept(from member: ID<Member>?, for wish: Pot, isOnTheirList: Bool) -> Bool {
        guard let member else { return false }
        if let target = wish.surpriseFor { return target.id == member || wish.surprisePartner?.id == member }
        return wish.owner.id == member || isOnTheirList
    }

    private func reservation(of wish: ID<Pot>, shownTo viewer: Viewer) throws -> Reservation? {
        // A public wish is read by strangers too.
        let isStranger = try viewer.id == nil && shares.key(viewer.shareKey, ifItOpens: wish) == nil
        return try db.first("SELECT member_id, name FROM reservations WHERE pot_id = \(wish)") { row in
            let member: ID<Member>? = try row["member_id"]
            let name: String? = try member.flatMap(db.person)?.name ?? row["name"]
            return Reservation(name: isStranger ? nil : name, isOwn: member != nil && member == viewer.id)
        }
    }
}

extension Writing {
    @discardableResult
    func deleteReservations(where condition: SQL) throws -> Int {
        try countChanges("DELETE FROM reservations WHERE \(condition)")
    }
}
