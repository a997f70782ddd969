import Addresses
import CollettaAPI
import Markup
import Networking

final class OrganisationPage: Screen, Routed {
    static func routes(_ routes: inout Routes<OrganisationPage>) {
        routes.page(.organisation(.parameter))
        routes.action(.organisationDeposit(.parameter)) { page in
            try await page.send(FundOrganisation(id: page.id(), amount: page.amount("amount")))
            return page.redirect(to: page.path, .paidIn)
        }
        routes.action(.organisationGroups(.parameter)) {
            try await $0.sendAndReturn(CreateGroup(id: $0.id(), name: $0.text("name"), admin: $0.optional("admin")))
        }
        routes.action(.organisationGroup(.parameter, .parameter("group"))) {
            try await $0.sendAndReturn(
                UpdateGroup(id: $0.id("group"), name: $0.text("name"), admin: $0.optional("admin")))
        }
        routes.action(.organisationGroupDelete(.parameter, .parameter("group"))) {
            try await $0.sendAndReturn(DeleteGroup(id: $0.id("group")))
        }
    }

    private var path: Link { Link.organisation(id()) }

    func show() async throws -> HTTPResponse {
        let organisation = try await send(GetOrganisation(id: id()))
        guard !organisation.isInvited else { return redirect(to: .organisations) }
        let isOwner = organisation.isOwner
        let scope: KeyValuePairs<String, String?> = ["organisation": organisation.id.description]
        let campaigns = try await send(ListPots(organisation: organisation.id)).items.map {
            menuItem("\(Icon.gift)", $0.title, t("\($0.raised) of \($0.goal)"), to: .pot($0.id))
        }
        // The staff may read any organisation.
        let belongs = organisation.members.contains { $0.member.id == visit.me?.id }
        let hasCards = belongs ? try await showsCards(of: organisation.id) : false
        let cardPlaces = [
            menuItem("\(Icon.card)", t("Cards"), to: .cards.with(scope)),
            menuItem("\(Icon.list)", t("Card payments"), to: .cardPayments.with(scope)),
            hasCards ? try await missingReceiptsItem(of: organisation.id, orLost: true) : nil,
            isOwner ? menuItem("\(Icon.lock)", t("Controls on all cards"), to: .cardControls.with(scope)) : nil,
            isOwner ? menuItem("\(Icon.bell)", t("Alerts for all cards"), to: .cardAlerts.with(scope)) : nil,
        ]
        let settingsDetail =
            organisation.id == .club ? t("When other owners must agree") : t("Name, and when other owners must agree")
        let places = menu(
            (hasCards ? cardPlaces : []) + [
                isOwner ? menuItem("\(Icon.cash)", t("Expense claims"), to: .claims.with(scope)) : nil,
                belongs && !isOwner
                    ? menuItem("\(Icon.camera)", t("Claim an expense"), to: .newClaim.with(scope)) : nil,
                menuItem("\(Icon.people)", t("Members"), to: .organisationMembers(id())),
                isOwner
                    ? menuItem(
                        "\(Icon.settings)", t("Settings"), settingsDetail,
                        to: .organisationSettings(id())) : nil,
            ])
        let start = isOwner ? button(t("Start a campaign"), to: .newCampaign.with(scope), .small, icon: .plus) : nil
        let deposit = form(.organisationDeposit(id()))
        let paying = deposit.disclosure(
            t("Pay in from my wallet"), icon: .wallet,
            "\(deposit.amount("amount", t("Amount")))\(deposit.submit(t("Pay in")))")
        let rule = facts([
            (t("Payouts above, in 24 hours"), organisation.jointRule.map { t.spell($0.above) }),
            (t("Other owners who must agree"), organisation.jointRule.map { t.spell($0.otherOwners) }),
        ])
        let groupBoxes = try await groups(of: organisation, showingLimits: hasCards)
        return document(
            organisation.name, tab: .wallet, width: .medium,
            """
            \(heading(organisation.name, back: (t("Organisations"), Link.organisations)))\(isOwner ? try await ownersPart(scope) : nil)\(section(hasCards ? t("Cards and people") : t("People"), places))\
            \(if: belongs, paying)\
            \(if: !isOwner && organisation.jointRule != nil, rule)\
            \(if: hasCards && (isOwner || !organisation.groups.isEmpty), section(t("Groups"), groupBoxes))\
            \(if: isOwner || !campaigns.isEmpty, section(t("Campaigns"), "\(if: !campaigns.isEmpty, menu(campaigns))\(actions([start]))"))
            """)
    }

    private func ownersPart(_ scope: KeyValuePairs<String, String?>) async throws -> HTML {
        let wallet = try await send(GetWallet(organisation: id()))
        let proposals = try await send(ListProposals(id: id())).items
        let waiting = proposals.map { proposal in
            let values = proposal.lines.prefix(3).map(\.value)
            return menuItem(
                "\(Icon.clock)", values.first ?? "", values.dropFirst().joined(separator: " · "),
                to: .proposal(proposal.id))
        }
        let buttons = [
            button(t("Top up"), to: .walletTopUp.with(scope), icon: .plus),
            button(t("Movements"), to: .wallet.with(scope), .secondary),
            button(t("Payouts"), to: .payouts.with(scope), .secondary),
        ]
        return
            "\(balance(of: wallet, buttons))\(if: !waiting.isEmpty, section(t("Waiting for other owners"), menu(waiting)))"
    }

    /// The group's own limits. Those that its cards share show what is left.
    private func limits(of group: OrganisationGroup) async throws -> HTML {
        let layers = try await send(GetOrganisationControls(id: id(), group: group.id)).items
        let own = layers.filter { $0.scope == .group }
        let unshared = own.flatMap { (layer: CardLayer) -> [String] in
            let slots = layer.controls.limitSlots.filter { !$0.isShared }
            return slots.flatMap { t.phrases(of: layer.controls.only($0), on: .group) }
        }
        let lines = unshared.map { "<p>\($0)</p>" as HTML }
        return "\(meters(own.flatMap { $0.meters ?? [] }))\(lines)"
    }

    private func groups(of organisation: Organisation, showingLimits: Bool) async throws -> HTML {
        func isTheirs(_ group: OrganisationGroup) -> Bool { organisation.isOwner || group.admin?.id == visit.me?.id }
        var budgets: [ID<OrganisationGroup>: HTML] = [:]
        for group in organisation.groups where showingLimits && isTheirs(group) {
            budgets[group.id] = try await limits(of: group)
        }
        let admins = [("", t("Nobody"))] + memberOptions(of: organisation)
        func fields(_ form: Form, _ group: OrganisationGroup?) -> HTML {
            """
            \(form.input("name", t("Name"), value: group?.name))\(form.select("admin", t("Group admin"), admins, value: group?.admin?.username))\
            \(form.submit(group == nil ? t("Make the group") : t("Save")))
            """
        }
        let boxes = organisation.groups.map { group -> HTML in
            let scope: KeyValuePairs<String, String?> = [
                "organisation": organisation.id.description, "group": group.id.description,
            ]
            let edit = form(.organisationGroup(id(), group.id))
            let pages = [
                (t("Cards"), Link.cards), (t("Payments"), Link.cardPayments), (t("Controls"), Link.cardControls),
                (t("Alerts"), Link.cardAlerts),
            ]
            let delete: HTML =
                #"<button class="button quiet small" formaction="\#(Link.organisationGroupDelete(id(), group.id))">\#(t("Delete the group"))</button>"#
            return """
                <div class="card group"><h3>\(group.name)</h3>\(small: group.admin.map { t("Admin: \($0.name)") } ?? t("No admin"))\
                \(budgets[group.id])\
                \(if: isTheirs(group), actions(pages.map { button($0, to: $1.with(scope), .small) }))\
                \(if: organisation.isOwner, edit.disclosure(t("Edit"), icon: .edit, "\(fields(edit, group))\(delete)"))</div>
                """
        }
        let new = form(.organisationGroups(id()))
        return "\(boxes)\(if: organisation.isOwner, new.disclosure(t("New group"), icon: .plus, fields(new, nil)))"
    }
}

extension Link {
    static func organisation(_ id: ID<Organisation>) -> Link { Link(path: "/organisations/\(id)") }
    fileprivate static func organisationDeposit(_ id: ID<Organisation>) -> Link {
        Link(path: "/organisations/\(id)/deposit")
    }
    fileprivate static func organisationGroups(_ id: ID<Organisation>) -> Link {
        Link(path: "/organisations/\(id)/groups")
    }
    fileprivate static func organisationGroup(_ id: ID<Organisation>, _ group: ID<OrganisationGroup>) -> Link {
        Link(path: "/organisations/\(id)/groups/\(group)")
    }
    fileprivate static func organisationGroupDelete(_ id: ID<Organisation>, _ group: ID<OrganisationGroup>) -> Link {
        Link(path: "/organisations/\(id)/groups/\(group)/delete")
    }
}
