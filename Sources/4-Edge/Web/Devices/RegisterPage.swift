import CollettaAPI
import Formats
import Markup
import Networking

/// What the QR code opens on the device. It needs no sign-in, and gives none.
final class RegisterPage: Screen, Routed {
    static func routes(_ routes: inout Routes<RegisterPage>) {
        routes.form(.registerDevice) { page in
            let device = try await page.send(
                PairDevice(
                    token: page.token, name: page.text("name"), publicKey: page.optional("publicKey"),
                    clientDataJSON: page.optional("clientDataJSON"),
                    attestationObject: page.optional("attestationObject")))
            page.visit.becomeDevice(device)
            return page.redirect(to: .approvals, .paired)
        }
    }

    private var token: String { visit.query["payload"] ?? "" }

    func show() async throws -> HTTPResponse {
        let member = try await send(GetPairingOffer(token: token)).member
        let form = form(.registerDevice, ["payload": token])
        func choice(_ kind: String, _ label: String, _ style: ButtonStyle, _ icon: Icon) -> HTML {
            """
            <button class="\(style.rawValue)" type="button" data-pair="\(kind)" data-challenge="\(token)" data-site="\(visit.installation.name)" \
            data-user="\(t("\(member.username), for approvals"))" data-failed="\(t("The key could not be made. Please try again."))" hidden>\(icon)\(label)</button>
            """
        }
        let fields: HTML = """
            \(form.input("name", t("A name for this device"), value: UserAgent(visit.request.headers["user-agent"] ?? "").name))\
            \(actions([choice("passkey", t("Pair with a passkey"), .primary, .key), choice("key", t("Pair with a key in this browser"), .secondary, .lock)]))\
            \(small: t("A passkey asks for your fingerprint, face or PIN each time. A key in the browser does not, and is lost with the browser's data."))\
            <noscript>\(notice(.warning, t("Pairing needs JavaScript, since this device makes its own key.")))</noscript>
            """
        let lead = t("It will approve the payments of \(member.name) (@\(member.username)).")
        return document(
            t("Pair this device"), width: .narrow, head: #"<meta name="robots" content="noindex">"#,
            "\(heading(t("Pair this device"), lead: lead))\(form.wrap(fields))")
    }
}
