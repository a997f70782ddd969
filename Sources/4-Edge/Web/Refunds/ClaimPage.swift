import CollettaAPI
import Markup
import Networking

final class ClaimPage: Screen, Routed {
    static func routes(_ routes: inout Routes<ClaimPage>) {
        routes.form(.refundClaim(.parameter)) {
            try await $0.sendAndReturn(
                ClaimRefund(
                    id: $0.id(), key: $0.key, account: $0.text("account"), holder: $0.text("holder"),
                    address: $0.postalAddress("address")))
        }
    }

    private var key: String { visit.query["key"] ?? "" }

    func show() async throws -> HTTPResponse {
        let claim = try await send(GetRefundClaim(id: id(), key: key))
        let form = form(.refundClaim(claim.id), ["key": key])
        let content: HTML =
            switch claim.state {
            case .waiting:
                """
                \(heading(t("Where shall we send your refund?"), lead: t("\(claim.amount) goes back to you.")))\
                \(form.wrap("\(bankAccountFields(form))\(privacyNote)\(form.submit(t("Send it to this account")))"))
                """
            case .claimed:
                outcome(
                    .clock, t("Thank you"),
                    t("\(claim.amount) will be sent to your bank account. This can take a few days."))
            case .settled: outcome(.check, t("This refund is settled"), t("There is nothing more to do."))
            }
        return document(t("Your refund"), width: .narrow, head: #"<meta name="robots" content="noindex">"#, content)
    }
}
