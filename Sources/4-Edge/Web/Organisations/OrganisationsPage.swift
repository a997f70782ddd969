import Addresses
import CollettaAPI
import Markup
import Networking

final class OrganisationsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<OrganisationsPage>) {
        routes.form(.organisations) { page in
            let made = try await page.send(
                CreateOrganisation(
                    name: page.text("name"), timeZone: page.optional("timeZone"), country: page.optional("country")))
            return page.redirect(to: .organisation(made.id))
        }
        routes.action(.organisationJoin(.parameter)) {
            $0.redirect(to: .organisation(try await $0.send(JoinOrganisation(id: $0.id())).id))
        }
        routes.action(.organisationLeave(.parameter)) { page in
            try await page.send(RemoveFromOrganisation(id: page.id(), username: page.member().username))
            return page.redirect(to: .organisations)
        }
    }

    func show() async throws -> HTTPResponse {
        let all = try await send(ListOrganisations()).items
        let invitations = all.filter(\.isInvited).map { invited -> HTML in

            let answers = [
                self.form(.organisationJoin(invited.id)).button(t("Join")),
                self.form(.organisationLeave(invited.id)).button(t("Decline"), .quiet),
            ]
            return
                "\(Icon.mail)<div><strong>\(invited.name)</strong>\(small: t("You are invited."))</div>\(actions(answers))"
        }
        let joined = all.filter { !$0.isInvited }.map {
            menuItem("\(Icon.people)", $0.name, $0.isOwner ? t("Owner") : nil, to: .organisation($0.id))
        }
        let others = try await organisationsForStaff(besides: all)
        let form = form(.organisations)
        let fields: HTML = """
            \(form.input("name", t("Name")))\
            \(form.select("timeZone", t("Time zone"), timeZones, value: visit.installation.timeZone, hint: t("Its cards' limits renew at midnight there.")))\
            \(countryPicker(form, "country", t("Country"), none: t("That of the bank account"), hint: t("A payment anywhere else is abroad.")))\
            \(form.submit(t("Make the organisation")))
            """
        return document(
            t("Organisations"), tab: .wallet, width: .narrow,
            """
            \(heading(t("Organisations"), back: (t("Wallet"), Link.wallet), lead: t("A club or a company has its own wallet, campaigns and cards.")))\
            \(if: !invitations.isEmpty, rows(invitations))\(if: !joined.isEmpty, menu(joined))\
            \(if: !others.isEmpty, section(t("Other organisations"), menu(others)))\
            \(all.isEmpty ? form.wrap(fields) : form.disclosure(t("Make another organisation"), icon: .plus, fields))
            """)
    }

    /// The staff may read any organisation.
    private func organisationsForStaff(besides own: [Organisation]) async throws -> [HTML?] {
        guard isOperator || visit.me?.role == .auditor else { return [] }
        let listed = own.map(\.id)
        let others = try await all(ListAllOrganisations()).filter { !listed.contains($0.id) }
        return others.map { menuItem("\(Icon.people)", $0.name, to: .organisation($0.id)) }
    }
}

extension Link {
    fileprivate static func organisationJoin(_ id: ID<Organisation>) -> Link { Link(path: "/organisations/\(id)/join") }
    static func organisationLeave(_ id: ID<Organisation>) -> Link { Link(path: "/organisations/\(id)/leave") }
}
