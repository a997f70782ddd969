import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

/// One approval, for the browser that waits for it and for the device that signs it.
final class ApprovalPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ApprovalPage>) {
        routes.form(.approval(.parameter)) { page in
            try await page.sendAsApprover(
                DecideApproval(
                    id: page.id(), device: ID(page.text("device")), decision: page.choice("decision"),
                    signature: page.text("signature"),
                    clientDataJSON: page.optional("clientDataJSON"),
                    authenticatorData: page.optional("authenticatorData")))
            return page.redirectBack()
        }
        routes.action(.approvalCode(.parameter)) {
            try await $0.sendAndReturn(
                ConfirmApproval(id: $0.id(), method: $0.choice("method"), code: $0.optional("code"), key: $0.key))
        }
        routes.action(.approvalRemind(.parameter)) {
            try await $0.sendAndReturn(
                RemindOfApproval(id: $0.id(), method: $0.choice("method") as Approval.Method, key: $0.key))
        }
        routes.action(.approvalCancel(.parameter)) {
            try await $0.sendAndReturn(WithdrawApproval(id: $0.id(), key: $0.key))
        }
        routes.action(.approvalRenew(.parameter)) { page in
            let renewal = try await page.send(RenewApproval(id: page.id()))
            if let key = renewal.key { page.visit.approvalKey = key }
            return HTTPResponse(redirectingTo: page.address(of: renewal.id))
        }
        routes.page(.approvalState(.parameter)) { page in
            let approval = try await page.sendAsApprover(
                GetApproval(id: page.id(), wait: Self.waitSeconds, key: page.key))
            return page.fragment("\(approval.stage)")
        }
    }

    static let waitSeconds = 25

    private var key: String? { visit.approvalKey }

    func show() async throws -> HTTPResponse {
        let approval = try await sendAsApprover(GetApproval(id: id(), key: key))
        if let renewal = approval.renewedAs { return HTTPResponse(redirectingTo: address(of: renewal)) }
        if approval.state == .accepted, let from = visit.query["from"].flatMap(Link.init(local:)),
            let next = try await continuation(of: approval, from: from)
        {
            return next
        }
        let steps =
            approval.isOwn && approval.operation == "\(SendTransfer.self)"
            ? transferSteps(at: approval.state == .pending ? 2 : 3) : nil
        let content =
            approval.state != .pending
            ? ending(of: approval) : approval.awaitedOwners == nil ? try await asking(approval) : sharing(approval)
        return document(t("Approval"), width: .narrow, "\(steps)\(content)")
    }

    private func asking(_ approval: Approval) async throws -> HTML {

        let hasDevice = approval.methods.contains(.device)
        let lead = hasDevice && !visit.isDevice ? t("Answer on your paired device.") : nil
        let signing = hasDevice ? try await signing(approval) : nil
        let mayAnswer = visit.me != nil || key != nil
        let waiting = self.waiting(for: approval, t("It waits until \(moment(approval.expiresAt))."))
        let buttons = [
            hasDevice
                ? form(.approvalRemind(approval.id), onward).button(
                    t("Notify my devices again"), .quiet, sending: ["method": "device"]) : nil,
            form(.approvalCancel(approval.id), onward).button(t("Cancel it"), .quiet),
        ]
        let inbox = approval.methods.contains(.sms) || approval.methods.contains(.email) ? try await playInbox() : nil
        return """
            \(heading(t("Approve this?"), lead: lead))\
            <section class="card gist">\(gist(of: approval))\(signing)</section>\
            \(if: mayAnswer, "\(approval.methods.compactMap { codeForm(for: $0, of: approval) })\(inbox)")\
            \(section(t("The whole text"), #"<div class="card">\#(statement(of: approval))</div>"#))\
            \(waiting)\(if: mayAnswer, actions(buttons))
            """
    }

    private func sharing(_ approval: Approval) -> HTML {
        """
        \(heading(t("Waiting for other owners"), lead: t("Your part is done. They have been told, and you need not keep this page open.")))\
        \(waiting(for: approval, awaited(approval.awaitedOwners ?? 0, until: approval.expiresAt)))<section class="card">\(statement(of: approval))</section>\
        \(if: visit.me != nil, actions([form(.approvalCancel(approval.id), onward).button(t("Cancel it"), .quiet)]))
        """
    }

    private func waiting(for approval: Approval, _ words: String) -> HTML {
        let here = address(of: approval.id)
        return """
            <div class="notice info" data-await="\(Link.approvalState(approval.id))" data-state="\(approval.stage)" data-then="\(here)">\(Icon.clock)\
            <p>\(words) <noscript>\(link(t("Look again"), to: here))</noscript></p></div>
            """
    }

    /// The script puts the statement together again from this list, so it signs what is shown and nothing else.
    private func statement(of approval: Approval) -> HTML {
        #"<dl class="facts statement" id="statement">\#(approval.lines.map { "<div><dt>\($0)</dt><dd>\($1)</dd></div>" as HTML })</dl>"#
    }

    /// The buttons stay hidden unless this browser holds one of the devices' keys.
    private func signing(_ approval: Approval) async throws -> HTML? {
        guard
            let devices = try? await sendAsApprover(ListDevices(), preferringDevice: true).items
                + (visit.me == nil || !visit.isDevice ? [] : send(ListDevices()).items)
        else { return nil }
        let known = try JSON.text(
            encoding: devices.map { ["id": $0.id.description, "key": $0.credential ?? $0.publicKey] })
        return form(.approval(approval.id), onward).wrap(
            class: "signing",
            """
            <div class="actions" data-devices="\(known)" data-failed="\(t("This device could not sign. Please try again."))" hidden>\
            <button class="button" type="button" data-decide="accept">\(Icon.check)\(t("Approve"))</button>\
            <button class="button secondary" type="button" data-decide="decline">\(t("Decline"))</button></div>
            """)
    }

    private func codeForm(for method: Approval.Method, of approval: Approval) -> HTML? {
        let form = form(.approvalCode(approval.id), onward, name: method.rawValue)
        let digits: HTML = #" inputmode="numeric" data-focus"#
        let (title, field): (String, HTML)
        switch method {
        case .device: return nil
        case .sms, .email:
            title = method == .sms ? t("Use a code by SMS") : t("Use a code by e-mail")
            let again: HTML = """
                <button class="button quiet small" formaction="\(Link.approvalRemind(approval.id).with(onward))" formnovalidate>\(t("Send a new code"))</button>
                """
            let code = form.input(
                "code", method == .sms ? t("The code from the SMS") : t("The code from the e-mail"),
                autocomplete: "one-time-code", extra: digits)
            return wrapped(
                form, title,
                "\(code)\(form.hidden("method", method.rawValue))\(actions([form.submit(t("Approve")), again]))",
                method, approval)
        case .grid:
            title =
                approval.methods.contains(.device) ? t("Lost your device? Use your grid card") : t("Use your grid card")
            let cells = (approval.gridPositions ?? []).joined(separator: ", ")
            field = form.input(
                "code", t("The cells \(cells) of your grid card"), hint: t("All nine digits, in this order."),
                extra: digits)
        case .signIn:
            title = ""
            let focus: HTML = " data-focus"
            let password = form.input(
                "code", t("Password"), type: "password", autocomplete: "current-password", extra: focus)
            let again: HTML = "<p>\(t("Sign out and in again, then come back to this page."))</p>"
            let answer = visit.me?.hasPassword == true ? password : again
            return wrapped(
                form, title,
                "\(answer)\(form.hidden("method", method.rawValue))\(form.submit(t("Approve")))\(weakMethodNotice)",
                method, approval)
        }
        return wrapped(
            form, title, "\(field)\(form.hidden("method", method.rawValue))\(form.submit(t("Approve")))", method,
            approval)
    }

    /// The way that a code was sent by is open, and the others are folded away.
    private func wrapped(_ form: Form, _ title: String, _ fields: HTML, _ method: Approval.Method, _ approval: Approval)
        -> HTML
    {
        let first = approval.methods.first { $0 != .grid } ?? .grid
        return method == first ? form.wrap(fields) : form.disclosure(title, icon: .key, fields)
    }

    private func ending(of approval: Approval) -> HTML {
        let (icon, headline, words): (Icon, String, String) =
            switch approval.state {
            case .accepted: (.check, t("Approved"), t("It has been done."))
            case .declined:
                (
                    .info, t("Declined"),
                    approval.isOwn
                        ? t("Nothing was done.")
                        : t("Nothing was done. If you did not ask for it, change your password.")
                )
            case .error: (.warning, t("It could not be done"), approval.error ?? "")
            case .expired, .pending: (.clock, t("It has expired"), t("Nothing was done."))
            }
        let back = visit.query["from"].flatMap(Link.init(local:)) ?? Link.approvals
        let buttons = [
            approval.isRenewable && approval.isOwn
                ? form(.approvalRenew(approval.id), onward).button(t("Ask again"), .primary) : nil,
            button(t("Back"), to: back, .secondary),
        ]
        return
            #"\#(outcome(icon, headline, words, actions(buttons)))<section class="card">\#(statement(of: approval))</section>"#
    }

    private var onward: KeyValuePairs<String, String?> { ["from": visit.query["from"], "next": visit.query["next"]] }

    private func address(of id: ID<Approval>) -> Link { Link.approval(id).with(onward) }

}

extension Approval {
    /// A waiting page loads again when this changes.
    fileprivate var stage: String { state.rawValue + (awaitedOwners.map { "-\($0)" } ?? "") }
}

extension Link {
    fileprivate static func approvalCode(_ id: ID<Approval>) -> Link { Link(path: "/approvals/\(id)/code") }
    fileprivate static func approvalRemind(_ id: ID<Approval>) -> Link { Link(path: "/approvals/\(id)/remind") }
    fileprivate static func approvalCancel(_ id: ID<Approval>) -> Link { Link(path: "/approvals/\(id)/cancel") }
    fileprivate static func approvalRenew(_ id: ID<Approval>) -> Link { Link(path: "/approvals/\(id)/renew") }
    fileprivate static func approvalState(_ id: ID<Approval>) -> Link { Link(path: "/approvals/\(id)/state") }
}
