import Addresses
import CollettaAPI
import Markup
import Networking

/// The input, and then the overview.
final class NewTransferPage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewTransferPage>) {
        routes.form(.newTransfer) { page in
            let to = try page.person("to")
            let amount = try page.amount("amount")
            let description = page.optional("description")
            switch page.text("step") {
            case "edit": return try await page.show()
            case "send":
                return page.redirect(
                    to:
                        Link.transfer(
                            try await page.send(SendTransfer(to: to, amount: amount, description: description)).id)
                )
            default:
                return page.show(try await page.send(CheckTransfer(to: to, amount: amount, description: description)))
            }
        }
    }

    func show() async throws -> HTTPResponse {
        let me = try member()

        let form = form(.newTransfer)
        let fields: HTML = """
            \(try await personPicker(form, "to", t("To"), value: visit.query["to"]))\
            \(form.amount("amount", t("Amount"), hint: t("\(me.balance) is available.")))\
            \(form.input("description", t("Description"), isOptional: true))\(form.submit(t("Continue")))
            """
        return document(
            t("Send money"), tab: .wallet, width: .narrow,
            "\(heading(t("Send money"), back: (t("Wallet"), Link.wallet)))\(transferSteps(at: 0))\(form.wrap(fields))")
    }

    private func show(_ overview: TransferOverview) -> HTTPResponse {
        let form = form(.newTransfer)
        let details = facts([
            (t("To"), "\(overview.to.name) (@\(overview.to.username))"), (t("Description"), overview.description),
            (t("Left in your wallet"), t.spell(overview.balanceAfter, exact: true)),
        ])
        let kept = [
            ("to", overview.to.username), ("amount", t.typed(overview.amount)),
            ("description", overview.description ?? ""),
        ]
        let fields: HTML = """
            <p class="raised"><strong>\(t.spell(overview.amount, exact: true))</strong></p>\(details)\(kept.map(form.hidden))\
            <div class="actions"><button class="button" name="step" value="send">\(t("Send \(overview.amount)"))</button>\
            <button class="button secondary" name="step" value="edit">\(t("Change it"))</button></div>
            """
        return document(
            t("Check the transfer"), tab: .wallet, width: .narrow,
            "\(heading(t("Check the transfer"), back: (t("Wallet"), Link.wallet)))\(transferSteps(at: 1))\(form.wrap(fields))"
        )
    }
}

final class TransferPage: Screen, Routed {
    static func routes(_ routes: inout Routes<TransferPage>) { routes.page(.transfer(.parameter)) }

    func show() async throws -> HTTPResponse {
        let transfer = try await send(GetTransfer(id: id()))
        let isSent = transfer.from?.id == visit.me?.id
        let name = (isSent ? transfer.to : transfer.from)?.name ?? t("Someone")
        let words =
            isSent ? t("\(transfer.amount) is in the wallet of \(name).") : t("\(name) sent you \(transfer.amount).")
        let result = outcome(
            .check, isSent ? t("Sent") : t("Received"), words,
            "\(small: dotted(transfer.description, moment(transfer.createdAt)))\(actions([button(t("Back to the wallet"), to: .wallet)]))"
        )
        return document(t("Transfer"), tab: .wallet, width: .narrow, "\(if: isSent, transferSteps(at: 3))\(result)")
    }
}

extension Screen {
    func transferSteps(at current: Int) -> HTML {
        steps([t("Details"), t("Overview"), t("Approval"), t("Result")], current: current)
    }
}

extension Link {
    static let newTransfer = Link(path: "/transfers/new")
    static func transfer(_ id: ID<Transfer>) -> Link { Link(path: "/transfers/\(id)") }
}
