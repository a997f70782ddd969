import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Takes the forms by which a giver says that they bring a wish themselves.
final class ReservationPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ReservationPage>) {
        routes.action(.potReservation(.parameter)) { page in
            await page.holdShareLink()
            let reservation = try await page.send(ReserveWish(wish: page.id(), name: page.optional("name")))
            if let key = reservation.key { page.visit.reservations[page.id()] = key }
            return page.redirectToWish()
        }
        routes.action(.potReservationClear(.parameter)) { page in
            try await page.send(ClearReservation(id: page.id()))
            return page.redirect(to: .pot(page.id()), .saved)
        }
        routes.action(.potReservationCancel(.parameter)) { page in
            try await page.send(CancelReservation(wish: page.id(), key: page.visit.reservations[page.id()]))
            page.visit.reservations[page.id()] = nil
            return page.redirectToWish()
        }
    }

    /// To its place on a long list.
    private func redirectToWish() -> HTTPResponse {
        HTTPResponse(
            redirectingTo: Link(local: "\(visit.returnAddress)#wish-\(id() as ID<Pot>)") ?? visit.returnAddress)
    }

    func show() async throws -> HTTPResponse { try await PotPage(visit: visit).show() }
}

extension Screen {
    func reservation(of wish: Pot) -> HTML? {
        guard let reservation = wish.reservation else { return wish.mayReserve == true ? reserving(wish) : nil }
        guard reservation.isOwn || visit.reservations[wish.id] != nil else {
            return notice(.success, t("\(reservation.name ?? t("Someone")) is bringing this."))
        }
        let cancel = form(.potReservationCancel(wish.id)).button(t("I cannot bring it after all"), .quiet)
        return "\(notice(.success, t("You are bringing this.")))\(cancel)"
    }

    func clearingReservation(of wish: Pot) -> HTML {
        form(.potReservationClear(wish.id)).confirmation(
            t("Make it free to bring again"),
            effect: t(
                "If someone has said that they bring it, that is forgotten. You do not learn whether anyone had."),
            answer: t("Make it free"), isDangerous: false)
    }

    private func reserving(_ wish: Pot) -> HTML {
        let form = form(.potReservation(wish.id))
        let name = form.input("name", t("Your name"), autocomplete: "name", isOptional: true)
        return form.disclosure(
            t("I'll bring this myself"),
            """
            <p>\(t("Other givers see that it is taken. It stays a secret from \(recipients(of: wish))."))</p>\
            \(if: visit.me == nil, "\(name)\(privacyNote)")\
            \(form.submit(t("Yes, I'll bring it"), .secondary))
            """)
    }
}

extension Link {
    fileprivate static func potReservationClear(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/reservation/clear") }
    fileprivate static func potReservation(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/reservation") }
    fileprivate static func potReservationCancel(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/reservation/cancel") }
}
