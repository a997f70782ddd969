import CollettaAPI
import Markup
import Networking

struct OrganisationSettingsPage: Screen {
    let visit: Visit

    static func routes(_ routes: inout Routes<Self>) {
        routes.form("/organisations/{id}/settings") {
            try await $0.save(RenameOrganisation(id: $0.id(), name: $0.text("name")))
        }
        routes.action("/organisations/{id}/joint-rule") { page in
            guard let above = try page.optionalAmount("rule.above") else {
                return try await page.save(RemoveJointRule(id: page.id()))
            }
            return try await page.save(
                SetJointRule(id: page.id(), rule: JointRule(above: above, otherOwners: page.number("rule.otherOwners")))
            )
        }
        routes.action("/organisations/{id}/delete") { page in
            try await page.send(DeleteOrganisation(id: page.id()))
            return page.redirect(to: "/organisations")
        }
    }

    private var home: String { "/organisations/\(id() as ID<Organisation>)" }

    func show() async throws -> HTTPResponse {
        let organisation = try await send(GetOrganisation(id: id()))
        guard organisation.isOwner else { throw Problem.notAnOwner }
        let (naming, joint, delete) = (form(home + "/settings"), form(home + "/joint-rule"), form(home + "/delete"))
        let name: HTML = """
            \(naming.input("name", t("Name"), value: organisation.name))\
            \(facts([(t("Time zone"), organisation.timeZone), (t("Country"), organisation.country)]))\(naming.submit(t("Rename"), .secondary))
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
            \(heading(t("Settings"), back: (organisation.name, home)))\(naming.wrap(name))\(section(t("When other owners must agree"), joint.wrap(rule)))\
            \(deleting)
            """)
    }

    private func save(_ operation: some APIOperation) async throws -> HTTPResponse {
        try await send(operation)
        return redirect(to: home + "/settings", .saved)
    }
}
