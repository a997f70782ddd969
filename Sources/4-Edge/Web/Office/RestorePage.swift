import CollettaAPI
import Markup
import Networking

/// What an operator must see to after a restore.
final class RestorePage: Screen, Routed {
    static func routes(_ routes: inout Routes<RestorePage>) {
        routes.form(.officeRestore) { try await $0.sendAndReturn(ConfirmStaff()) }
    }

    func show() async throws -> HTTPResponse {
        let title = t("After the restore")
        guard let restore = try await send(GetBooks()).restore else {
            return office(
                .overview, title: title,
                empty(.check, t("Nothing is waiting"), t("There is nothing more to do."), overviewButton))
        }
        let staff = restore.awaitsStaffCheck ? try await staffCheck() : nil
        return office(
            .overview, title: title, lead: t("The backup knows nothing after \(restore.backupDay)."),
            "\(staff)\(if: restore.holdsPayments, heldPayments(restore))")
    }

    private func staffCheck() async throws -> HTML {
        let members = try await send(ListStaff()).items.map { member -> HTML in
            "\(Icon.profile)<div><strong>\(member.name)</strong>\(small: dotted("@" + member.username, t.name(of: member.role)))</div>"
        }
        let buttons = [
            form(.officeRestore).button(t("This list is right"), .primary),
            button(t("Change someone's rights"), to: .officeMembers, .secondary),
        ]
        let warning = notice(.warning, t("Whoever was suspended or demoted since then has their rights again."))
        return section(t("Staff"), "\(warning)\(rows(members))\(if: isOperator, actions(buttons))")
    }

    private func heldPayments(_ restore: Restore) -> HTML {
        let upload = button(t("Upload a bank statement"), to: .officeStatements, .secondary, icon: .upload)
        let words = t(
            "Payouts and refunds wait for the statements through \(restore.at.day(in: visit.zone)), so that none is paid twice."
        )
        let orders = t(
            "If your internet banking has orders that are not paid yet, wait for the statement that shows them.")
        return section(t("Payouts"), "\(notice(.info, words + " " + orders))\(if: isOperator, actions([upload]))")
    }
}
