import Addresses
import CollettaAPI
import Markup
import Networking

final class OrganisationSettingsPage: Screen, Routed {
    static func routes(_ routes: inout Routes<OrganisationSettingsPage>) {
        routes.form(.organisationSettings(.parameter)) {
            try await $0.save(RenameOrganisation(id: $0.id(), name: $0.text("name")))
        }
        routes.action(.organisationJointRule(.parameter)) { page in
            guard let above = try page.optionalAmount("rule.above") else {
                return try await page.save(RemoveJointRule(id: page.id()))
            }
            return try await page.save(
                SetJointRule(id: page.id(), rule: JointRule(above: above, otherOwners: page.number("rule.otherOwners")))
            )
        }
        routes.action(.organisationDelete(.parameter)) { page in
            try await page.send(DeleteOrganisation(id: page.id()))
            return page.redirect(to: .organisations)
        }
    }

    private var home: Link { Link.organisation(id()) }

    func show() async throws -> HTTPResponse {
        let organisation = try await send(GetOrganisation(id: id()))
        guard organisation.isOwner else { throw Problem.notAnOwner }
        let naming = form(.organisationSettings(id()))
        let joint = form(.organisationJointRule(id()))
        let delete = form(.organisationDelete(id()))
        let name: HTML = """
            \(naming.input("name", t("Name"), value: organisation.name))\
            \(facts([(t("Time zone"), organisation.timeZone), (t("Country"), t.name(ofCountry: organisation.country))]))\(naming.submit(t("Rename"), .secondary))
            """
        let rule: HTML = """
            <p>\(t("With a rule, refunds, a new owner, admin or bank account, issuing or loosening a card, and changing the rule always need the others too."))</p>\
            \(joint.amount("rule.above", t("Payouts above, in 24 hours"), value: organisation.jointRule?.above, hint: t("Leave it empty to let each owner act alone."), isOptional: true))\
            \(joint.input("rule.otherOwners", t("Other owners who must agree"), type: "number", value: String(organisation.jointRule?.otherOwners ?? 1)))\
            \(joint.submit(t("Save the rule")))
            """
        let deleting = delete.confirmation(
            t("Delete this organisation"),
            effect: t("Its cards and campaigns go with it. Its money must be gone first."), answer: t("Delete it"))
        return document(
            t("Settings"), tab: .wallet, width: .narrow,
            """
            \(heading(t("Settings"), back: (organisation.name, home)))\(if: organisation.id != .club, naming.wrap(name))\(section(t("When other owners must agree"), joint.wrap(rule)))\
            \(if: organisation.id != .club, deleting)
            """)
    }

    private func save(_ operation: some APIOperation) async throws -> HTTPResponse {
        try await send(operation)
        return redirect(to: .organisationSettings(id()), .saved)
    }
}

extension Link {
    static func organisationSettings(_ id: ID<Organisation>) -> Link { Link(path: "/organisations/\(id)/settings") }
    fileprivate static func organisationJointRule(_ id: ID<Organisation>) -> Link {
        Link(path: "/organisations/\(id)/joint-rule")
    }
    fileprivate static func organisationDelete(_ id: ID<Organisation>) -> Link {
        Link(path: "/organisations/\(id)/delete")
    }
}
