import Addresses
import CollettaAPI
import Markup
import Networking

/// The terms, and then the app.
final class NewPairingPage: Screen, Routed {
    static func routes(_ routes: inout Routes<NewPairingPage>) {
        routes.form(.newPairing) { page in
            guard page.isChecked("termsAccepted") else {
                throw Problem.invalid("termsAccepted", "Accept the terms to go on.")
            }
            guard page.isChecked("hasApp") else { return page.app() }
            return page.goOn(with: try await page.send(StartPairing(termsAccepted: true, needsKey: true)))
        }
    }

    func show() async throws -> HTTPResponse {
        let isSubscribed = try await !send(ListDevices()).items.isEmpty
        let form = form(.newPairing)
        let terms = [
            t("Your payments, and changes to your account, will wait until you approve them on the device."),
            t("What you sign there counts as your own order. Read the amount and the payee each time."),
            t("Keep the device locked and to yourself. If you lose it, revoke it at once."),
            t("Without it or a grid card, only the people who run this site can let you in again."),
        ]
        let fields: HTML =
            "<ul>\(terms.map { "<li>\($0)</li>" as HTML })</ul>\(form.checkbox("termsAccepted", t("I accept these terms")))\(form.submit(t("Continue")))"
        return pairingStep(
            0, t("Pair a device"),
            "\(if: isSubscribed, notice(.info, t("You have a paired device already. This adds another, and needs its approval.")))\(form.wrap(fields))"
        )
    }

    private func app() -> HTTPResponse {
        let apps: [HTML] = [
            "\(Icon.phone)<div><strong>\(t("This site, on your phone"))</strong>\(small: t("Nothing to download. Add it to the home screen, and it can wake you with a push."))</div>",
            "\(Icon.phone)<div><strong>\(t("The iPhone and iPad app"))</strong>\(small: t("If the people who run this site offer it. It opens the link from the last step."))</div>",
            "\(Icon.list)<div><strong>\(t("A terminal"))</strong>\(small: t("The command “colletta agent pair” takes the link from the last step."))</div>",
        ]
        return pairingStep(
            1, t("Get the approval app"),
            "\(rows(apps))\(form(.newPairing).button(t("Continue"), .primary, sending: ["termsAccepted": "on", "hasApp": "on"]))"
        )
    }
}

/// The one-time code, the QR code, and the result.
final class PairingPage: Screen, Routed {
    static func routes(_ routes: inout Routes<PairingPage>) {
        routes.form(.pairing(.parameter)) {
            try await $0.sendAndReturn(ValidatePairing(id: $0.id(), code: $0.text("code")))
        }
        routes.action(.pairingRenew(.parameter)) {
            try await $0.sendAndReturn(RenewPairing(id: $0.id(), key: $0.visit.pairingKey))
        }
        routes.page(.pairingState(.parameter)) {
            $0.fragment("\(try await $0.send(GetPairing(id: $0.id(), wait: ApprovalPage.waitSeconds)).state.rawValue)")
        }
    }

    func show() async throws -> HTTPResponse {
        let pairing = try await send(GetPairing(id: id(), key: visit.pairingKey))
        let path = Link.pairing(pairing.id)
        switch pairing.state {
        case .awaitingCode:
            let form = form(path)
            let hint =
                switch pairing.channel {
                case .sms: t("We have sent it by SMS.")
                case .email: t("We have sent it by e-mail.")
                case .operator, nil: t("Ask the people who run this site for it.")
                }
            let code = form.input(
                "code", t("The six-digit code"), hint: hint, autocomplete: "one-time-code",
                extra: #" inputmode="numeric""#)
            return pairingStep(
                2, t("Show that it is you"),
                "\(try await playInbox())\(form.wrap("\(code)\(form.submit(t("Continue")))"))")
        case .awaitingDevice:
            guard let address = pairing.deepLink else { return redirect(to: .newPairing) }
            return pairingStep(
                3, t("Scan this with your phone"),
                """
                <section class="card" data-await="\(Link.pairingState(pairing.id))" data-state="awaitingDevice" data-then="\(path)">\
                \(qrCode(address, label: t("Pairing QR code")))\(secretLink(address))\
                \(notice(.warning, t("Whoever opens this link can approve your payments. It works once, until \(moment(pairing.expiresAt)).")))\
                \(Link(external: address).map { actions([button(t("Pair this very device"), to: $0, .secondary)]) })</section>
                """)
        case .expired:
            let again =
                pairing.isRenewable
                ? form(.pairingRenew(pairing.id)).button(t("Show a new code"), .primary)
                : button(t("Start again"), to: .newPairing)
            return document(
                t("Pair a device"), tab: .profile, width: .narrow,
                outcome(.clock, t("The code has expired"), t("Nothing was paired."), actions([again])))
        case .paired:
            let words = t(
                "\(pairing.device?.name ?? "") now approves your payments. Print a grid card too, in case you lose it.")
            let result = outcome(
                .check, t("Paired"), words, actions([button(t("Devices and grid card"), to: .protection)])
            )
            return document(t("Paired"), tab: .profile, width: .narrow, "\(pairingSteps(at: 4))\(result)")
        }
    }
}

extension Screen {
    fileprivate func pairingStep(_ number: Int, _ title: String, _ content: HTML) -> HTTPResponse {
        document(
            title, tab: .profile, width: .narrow,
            "\(heading(title, back: (t("Approving payments"), Link.protection)))\(pairingSteps(at: number))\(content)"
        )
    }

    fileprivate func pairingSteps(at number: Int) -> HTML {
        steps([t("Terms"), t("App"), t("Code"), t("Pairing"), t("Result")], current: number)
    }

    func goOn(with pairing: Pairing) -> HTTPResponse {
        visit.pairingKey = pairing.key
        return redirect(to: .pairing(pairing.id))
    }
}

extension Link {
    static let newPairing = Link(path: "/pair")
    fileprivate static func pairing(_ id: ID<Pairing>) -> Link { Link(path: "/pairings/\(id)") }
    fileprivate static func pairingRenew(_ id: ID<Pairing>) -> Link { Link(path: "/pairings/\(id)/renew") }
    fileprivate static func pairingState(_ id: ID<Pairing>) -> Link { Link(path: "/pairings/\(id)/state") }
}
