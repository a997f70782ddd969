import Addresses
import CollettaAPI
import Markup
import Networking

/// A member's own claims, or an organisation's, after those that wait for them.
final class ClaimsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ClaimsPage>) {
        routes.form(.claims) { page in
            guard let id = page.organisationID else { throw Problem.notFound }
            try await page.send(SetMileageRate(id: id, rate: page.optionalAmount("rate")))
            return page.redirect(to: page.scoped(.claims), .saved)
        }
    }

    func show() async throws -> HTTPResponse {
        let claims = try await send(ListClaims(organisation: organisationID, cursor: cursor))
        let waiting =
            cursor == nil
            ? try await send(ListClaims(organisation: organisationID, toAnswer: true, limit: 100)).items : []
        let others = claims.items.filter { claim in !waiting.contains { $0.id == claim.id } }
        let add = button(t("Claim an expense"), to: scoped(.newClaim), icon: .camera)
        let nothing = empty(
            .camera, t("No claims yet"),
            t("Paid for something yourself? Photograph the receipt, and get the money back."), add)
        let isEmpty = claims.items.isEmpty && waiting.isEmpty
        let back = try await scopeLabel() ?? (t("Wallet"), Link.wallet)
        return document(
            t("Expense claims"), tab: .wallet, width: .medium,
            """
            \(heading(t("Expense claims"), back: back, actions: [isEmpty ? nil : add]))\
            \(if: isEmpty, nothing)\
            \(if: !waiting.isEmpty, section(t("Waiting for your answer"), rows(waiting.map(row))))\
            \(if: !others.isEmpty, section(organisationID == nil ? t("Your claims") : t("All claims"), rows(others.map(row))))\
            \(more(claims.next))\
            \(try await mileageRate())
            """)
    }

    private func row(_ claim: Claim) -> HTML {
        let claimant = claim.claimant?.id == visit.me?.id ? nil : claim.claimant?.name
        return """
            \(Icon.cash)\
            <div>\
            \(link(claim.purpose, to: .claim(claim.id)))\
            \(small: dotted(relativeDate(claim.createdAt), claimant, payer(of: claim)))\
            \(stateBadge(of: claim))\
            </div>\
            <span class="money">\(t.spell(claim.amount, exact: true))</span>
            """
    }

    private func mileageRate() async throws -> HTML? {
        guard let organisationID else { return nil }
        let rate = try await send(ListClaimSources()).items.first { $0.organisation?.id == organisationID }?.mileageRate
        let form = form(scoped(.claims))
        let field = form.amount(
            "rate", t("For each kilometre"), value: rate, hint: t("Without one, each claim names its own."),
            isOptional: true)
        return form.disclosure(t("Mileage rate"), icon: .settings, "\(field)\(form.submit(t("Save"), .secondary))")
    }
}

extension Screen {
    func payer(of claim: Claim) -> String? { claim.pot.map(title) ?? claim.organisation?.name }

    /// Nil while none waits for the reader's answer.
    func waitingClaimsItem() async throws -> HTML? {
        let count = try await send(ListClaims(toAnswer: true, limit: 100)).items.count
        guard count > 0 else { return nil }
        let label = t("\(count) expense claim waits for your answer|\(count) expense claims wait for your answer")
        return menuItem("\(Icon.cash)", label, to: .claims)
    }

    func stateBadge(of claim: Claim) -> HTML {
        switch claim.state {
        case .submitted: badge(t("Waiting"), .warning)
        case .askedBack: badge(t("Asked back"), .warning)
        case .accepted: badge(t("On its way"), .info)
        case .paid: badge(t("Paid"), .success)
        case .declined: badge(t("Declined"), .error)
        case .withdrawn: badge(t("Withdrawn"))
        case .failed: badge(t("Not paid"), .error)
        }
    }
}

extension Link {
    static let claims = Link(path: "/claims")
}
