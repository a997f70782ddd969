import CollettaAPI
import Markup
import Networking

struct OrganisationPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.page("/organisations/{id}")
        routes.action("/organisations/{id}/deposit") { page in
            try await page.send(FundOrganisation(id: page.id(), amount: page.amount("amount")))
            return page.redirect(to: page.path, .paidIn)
        }
        routes.action("/organisations/{id}/groups") {
            try await $0.sendAndReturn(CreateGroup(id: $0.id(), name: $0.text("name"), admin: $0.optional("admin")))
        }
        routes.action("/organisations/{id}/groups/{group}") {
            try await $0.sendAndReturn(
                UpdateGroup(id: $0.id("group"), name: $0.text("name"), admin: $0.optional("admin")))
        }
        routes.action("/organisations/{id}/groups/{group}/delete") {
            try await $0.sendAndReturn(DeleteGroup(id: $0.id("group")))
        }
    }

    private var path: String { "/organisations/\(id() as ID<Organisation>)" }

    func show() async throws -> HTTPResponse {
        let organisation = try await send(GetOrganisation(id: id()))
        guard !organisation.isInvited else { return redirect(to: "/organisations") }
        let (isOwner, scope) = (organisation.isOwner, "?organisation=\(organisation.id)")
        let campaigns = try await send(ListPots(organisation: organisation.id)).items.map {
            menuItem("\(Icon.gift)", $0.title, t("\($0.raised) of \($0.goal)"), to: "/p/\($0.id)")
        }
        let places = menu([
            menuItem("\(Icon.card)", t("Cards"), to: "/cards" + scope),
            menuItem("\(Icon.list)", t("Card payments"), to: "/card-payments" + scope),
            isOwner ? menuItem("\(Icon.lock)", t("Controls on all cards"), to: "/card-controls" + scope) : nil,
            isOwner ? menuItem("\(Icon.bell)", t("Alerts for all cards"), to: "/card-alerts" + scope) : nil,
            menuItem("\(Icon.people)", t("Members"), to: path + "/members"),
            isOwner
                ? menuItem(
                    "\(Icon.settings)", t("Settings"), t("Name, and when other owners must agree"),
                    to: path + "/settings") : nil,
        ])
        let start = isOwner ? button(t("Start a campaign"), to: Link("/new" + scope), .small, icon: .plus) : nil
        let deposit = form(path + "/deposit")
        return document(
            organisation.name, tab: .wallet, width: .medium,
            """
            \(heading(organisation.name, back: (t("Organisations"), "/organisations")))\(isOwner ? try await ownersPart(scope) : nil)\(section(t("Cards and people"), places))\
            \(deposit.disclosure(t("Pay in from my wallet"), icon: .wallet, "\(deposit.amount("amount", t("Amount")))\(deposit.submit(t("Pay in")))"))\
            \(if: isOwner || !organisation.groups.isEmpty, section(t("Groups"), groups(of: organisation)))\
            \(if: isOwner || !campaigns.isEmpty, section(t("Campaigns"), "\(if: !campaigns.isEmpty, menu(campaigns))\(actions([start]))"))
            """)
    }

    private func ownersPart(_ scope: String) async throws -> HTML {
        let (wallet, proposals) = try await (send(GetWallet(organisation: id())), send(ListProposals(id: id())).items)
        let waiting = proposals.map { proposal in
            let values = proposal.lines.prefix(3).map(\.value)
            return menuItem(
                "\(Icon.clock)", values.first ?? "", values.dropFirst().joined(separator: " · "),
                to: "/proposals/\(proposal.id)")
        }
        let buttons = [
            button(t("Top up"), to: Link("/wallet/top-up" + scope), icon: .plus),
            button(t("Movements"), to: Link("/wallet" + scope), .secondary),
            button(t("Payouts"), to: Link("/payouts" + scope), .secondary),
        ]
        return
            "\(balance(of: wallet, buttons))\(if: !waiting.isEmpty, section(t("Waiting for other owners"), menu(waiting)))"
    }

    private func groups(of organisation: Organisation) -> HTML {
        let admins = [("", t("Nobody"))] + memberOptions(of: organisation)
        func fields(_ form: Form, _ group: OrganisationGroup?) -> HTML {
            """
            \(form.input("name", t("Name"), value: group?.name))\(form.select("admin", t("Group admin"), admins, value: group?.admin?.username))\
            \(form.submit(group == nil ? t("Make the group") : t("Save")))
            """
        }
        let boxes = organisation.groups.map { group -> HTML in
            let (scope, edit) = (
                "?organisation=\(organisation.id)&group=\(group.id)", form(path + "/groups/\(group.id)")
            )
            let pages = [
                (t("Cards"), "/cards"), (t("Payments"), "/card-payments"), (t("Controls"), "/card-controls"),
                (t("Alerts"), "/card-alerts"),
            ]
            let isTheirs = organisation.isOwner || group.admin?.id == visit.me?.id
            let delete: HTML =
                #"<button class="button quiet small" formaction="\#(Link(path + "/groups/\(group.id)/delete"))">\#(t("Delete the group"))</button>"#
            return """
                <div class="card group"><h3>\(group.name)</h3>\(small: group.admin.map { t("Admin: \($0.name)") } ?? t("No admin"))\
                \(if: isTheirs, actions(pages.map { button($0, to: Link($1 + scope), .small) }))\
                \(if: organisation.isOwner, edit.disclosure(t("Edit"), icon: .edit, "\(fields(edit, group))\(delete)"))</div>
                """
        }
        let new = form(path + "/groups")
        return "\(boxes)\(if: organisation.isOwner, new.disclosure(t("New group"), icon: .plus, fields(new, nil)))"
    }
}
