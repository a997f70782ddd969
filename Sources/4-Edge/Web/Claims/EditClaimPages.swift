import Addresses
import CollettaAPI
import Markup
import Networking

final class NewClaimPage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewClaimPage>) {
        routes.form(.newClaim, fileBytes: severalReceiptsBytes) { try await $0.create() }
    }

    func show() async throws -> HTTPResponse {
        let pot = visit.query["pot"]
        let all = try await send(ListClaimSources(pot: pot.map(ID.init))).items
        let sources = all.filter { organisationID == nil || $0.organisation?.id == organisationID }
        guard let first = sources.first else { return try withoutSources() }
        let form = ClaimForm(page: self, form: form(scoped(.newClaim), ["pot": pot]), sources: sources, claim: nil)
        let payer = first.pot.map(title) ?? first.organisation?.name ?? ""
        let title = t("Claim an expense")
        return document(
            title, tab: .start, width: .narrow,
            "\(heading(title, lead: sources.count == 1 ? t("From \(payer).") : nil))\(form.markup)")
    }

    private func withoutSources() throws -> HTTPResponse {
        guard organisationID == nil else { throw Problem.notFound }
        let title = t("Claim an expense")
        let nothing = empty(
            .people, t("Nobody to claim from yet"), t("Join an organisation, or claim from a campaign on its page."),
            button(t("Organisations"), to: .organisations, .secondary))
        return document(title, tab: .start, width: .narrow, "\(heading(title))\(nothing)")
    }

    private func create() async throws -> HTTPResponse {
        let source = text("source")
        let pot = source.hasPrefix("pot-") ? ID<Pot>(String(source.dropFirst(4))) : nil
        let claim = try await ClaimForm.send(from: self, isFromClub: ID<Organisation>(source) == .club) { content in
            try await send(
                CreateClaim(
                    organisation: pot == nil ? ID(source) : nil, purpose: content.purpose, amount: content.amount,
                    lines: content.lines, receipts: content.receipts, pot: pot, category: content.category))
        }
        return redirect(to: .claim(claim.id))
    }
}

final class EditClaimPage: Screen, Routed {
    static func routes(_ routes: inout Routes<EditClaimPage>) {
        routes.form(.editClaim(.parameter), fileBytes: severalReceiptsBytes) { page in
            let claim = try await ClaimForm.send(from: page, isFromClub: true) { try await page.send($0) }
            return page.redirect(to: .claim(claim.id))
        }
    }

    func show() async throws -> HTTPResponse {
        let claim = try await send(GetClaim(id: id()))
        guard claim.mayChange else { return redirect(to: .claim(claim.id)) }
        let sources = try await send(ListClaimSources(pot: claim.pot?.id)).items.filter {
            $0.organisation?.id == claim.organisation?.id && $0.pot?.id == claim.pot?.id
        }
        let form = ClaimForm(page: self, form: form(.editClaim(claim.id)), sources: sources, claim: claim)
        let title = t("Change the claim")
        return document(
            title, tab: .wallet, width: .narrow,
            "\(heading(title, back: (claim.purpose, .claim(claim.id))))\(form.markup)")
    }
}

extension Link {
    static let newClaim = Link(path: "/claims/new")
    static func editClaim(_ id: ID<Claim>) -> Link { Link(path: "/claims/\(id)/edit") }
}
