import Addresses
import CollettaAPI
import Languages
import Markup

/// Leads a new treasurer through the first day. It is folded away from the first statement on.
extension Screen {
    func firstSteps(_ done: FirstSteps, hasContact: Bool) -> HTML? {
        let steps: [(isDone: Bool, label: String, detail: String, path: Link)] = [
            (done.hasSecondFactor, t("Pair a device"), t("You approve risky steps on it."), .protection),
            (visit.installation.sendsMail, t("Set up mail"), t("For invitations and password links."), .officeMail),
            (hasContact, t("Say who runs this site"), t("With a contact, a logo and a colour."), .officeSite),
            (done.hasPeople, t("Import your member list"), t("From CSV or Excel."), .officePeople),
            (done.hasDues, t("Ask for dues"), t("Each member gets a reference and a QR code."), .officeDues),
            (
                done.hasStatement, t("Book your first statement"), t("Add any savings or PayPal account first."),
                .officeStatements
            ),
            (done.hasBudget, t("Look over the categories"), t("And enter this year's budget."), .officeCategories),
            (
                done.hasSecondOperator, t("Invite a second operator"), t("And an auditor, who only reads."),
                .officeInvitations
            ),
            (
                done.hasJointRule, t("Have two people sign the club's payouts"), t("Above an amount that you choose."),
                .organisationSettings(.club)
            ),
        ]
        let count = steps.count(where: \.isDone)
        guard count < steps.count else { return nil }
        let items = steps.map {
            menuItem("\($0.isDone ? Icon.check : Icon.plus)", $0.label, $0.isDone ? t("Done") : $0.detail, to: $0.path)
        }
        return folded(
            t("First steps: \(count) of \(steps.count) done"), icon: .flag, isOpen: !done.hasStatement, menu(items))
    }
}
