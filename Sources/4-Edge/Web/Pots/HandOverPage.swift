import Addresses
import CollettaAPI
import Languages
import Markup
import Networking

/// Where a campaign is offered to a new owner, and where they answer.
final class HandOverPage: Screen, Routed {
    static func routes(_ routes: inout Routes<HandOverPage>) {
        routes.form(.potHandOver(.parameter)) { page in
            let organisation = page.optional("organisation").map(ID<Organisation>.init)
            let username = organisation == nil ? try page.person("username") : nil
            return try await page.sendAndReturn(
                HandOverPot(id: page.id(), username: username, organisation: organisation))
        }
        routes.action(.potOfferAcceptance(.parameter)) {
            $0.redirect(to: .pot(try await $0.send(AcceptPotOffer(id: $0.id())).id), .takenOver)
        }
        routes.action(.potOfferEnd(.parameter)) { page in
            try await page.send(EndPotOffer(id: page.id()))
            return page.redirect(to: .pot(page.id()))
        }
    }

    func show() async throws -> HTTPResponse {
        try member()
        let pot = try await send(GetPot(id: id()))
        let offer = try? await send(GetPotOffer(id: pot.id))
        guard offer != nil || pot.mayManage == true else { return redirect(to: .pot(pot.id)) }
        let top = heading(
            t("Hand over"), back: (pot.title, .pot(pot.id)),
            lead: t("It belongs to \(pot.organisation?.name ?? pot.owner.name)."))
        let body = if let offer { answering(offer) } else { try await offering(pot) }
        return document(t("Hand over"), width: .narrow, "\(top)\(body)")
    }

    private func answering(_ offer: PotOffer) -> HTML {
        let details = facts([
            (t("From"), offer.giver?.name), (t("To"), offer.receiver),
            (t("It holds"), t.spell(offer.balance, exact: true)),
            (t("Offered until"), date(offer.expiresAt)),
        ])
        let buttons = [
            offer.mayAccept ? form(.potOfferAcceptance(id())).button(t("Take it over"), .primary) : nil,
            form(.potOfferEnd(id())).button(offer.mayAccept ? t("Decline") : t("Withdraw the offer"), .secondary),
        ]
        let words =
            offer.mayAccept
            ? t("With its money, you take over what its givers were promised.") : t("It waits for their consent.")
        return #"<section class="card"><p>\#(words)</p>\#(details)\#(actions(buttons))</section>"#
    }

    private func offering(_ pot: Pot) async throws -> HTML {
        let joined = try await send(ListOrganisations()).items.filter { !$0.isInvited && $0.id != .club }
        let all = [(ID<Organisation>.club, visit.installation.name)] + joined.map { ($0.id, $0.name) }
        let options = all.filter { $0.0 != pot.organisation?.id }.map { ("\($0)", $1) }
        let toOrganisation = form(.potHandOver(pot.id), name: "organisation")
        let toMember = form(.potHandOver(pot.id), name: "member")
        let organisation: HTML =
            "\(toOrganisation.select("organisation", t("To"), options))\(toOrganisation.submit(t("Hand it over")))"
        let member: HTML =
            "\(try await personPicker(toMember, "username", t("Member")))\(toMember.submit(t("Offer it")))"
        return """
            <p>\(t("Its money goes with it. Its new owner must agree."))</p>\
            \(if: !options.isEmpty, toOrganisation.wrap(organisation))\
            \(toMember.disclosure(t("To a member"), icon: .people, member))
            """
    }
}

extension Link {
    fileprivate static func potOfferAcceptance(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/hand-over/accept") }
    fileprivate static func potOfferEnd(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/hand-over/end") }
}
