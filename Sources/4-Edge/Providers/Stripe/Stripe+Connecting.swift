import CollettaAPI
import Formats
import Foundation
import Kernel
import Office
import Rails

/// What the back office does with a key before and after it stores it.
extension Stripe {
    /// Finds out whose the key is, and that it may do all that is needed. It changes nothing at Stripe.
    func tryKey(issuing: Bool, object: String?) throws -> StripeFinding {
        do {
            let account = try ownAccount()
            let missing = try missingPermissions(issuing: issuing).joined(separator: ", ")
            guard missing.isEmpty else {
                throw Problem.invalid("key", "At Stripe, give this key these permissions too: \(missing).")
            }
            return StripeFinding(account: account.id, name: account.name, knowsBooks: try object.map(knows))
        } catch let denial as Denial where denial.status == 401 {
            throw Problem.invalid("key", "Stripe does not know this key. Copy it again, or make a new one.")
        } catch let error where !(error is Problem) {
            throw Problem(.unreachable, "Stripe does not answer just now. Try again in a moment.")
        }
    }

    /// Stripe tells a signing secret only once, so an endpoint that was made here before is replaced.
    func addWebhook(_ endpoint: StripeConnection.Endpoint, attempt: String) throws -> String {
        let earlier = try list("webhook_endpoints", []) { found -> String? in
            guard found["url"]?.text == endpoint.url, let mark = found["metadata"]?["colletta"]?.text else {
                return nil
            }
            return mark == attempt ? nil : found.optionalStripeID
        }
        for id in earlier { try delete("webhook_endpoints/" + id) }
        var fields = [
            ("url", endpoint.url), ("api_version", Self.version), ("description", "Colletta"),
            ("metadata[colletta]", attempt),
        ]
        for (index, event) in endpoint.events.enumerated() { fields.append(("enabled_events[\(index)]", event)) }
        let made = try post("webhook_endpoints", fields, idempotencyKey: "webhook-" + attempt)
        guard let secret = made["secret"]?.text else { throw Self.unreadable("secret") }
        return secret
    }

    /// A restricted key may not read its account, but Stripe's refusal names it.
    private func ownAccount() throws -> (id: String, name: String?) {
        do {
            let account = try get("account")
            let name = account["settings"]?["dashboard"]?["display_name"]?.text
            return (try account.stripeID(), name?.cut(toScalars: 80).oneLine.nonEmpty)
        } catch let denial as Denial where denial.status == 403 {
            guard let match = denial.description.firstMatch(of: /acct_[A-Za-z0-9]+/) else {
                throw Problem.invalid("key", "Stripe does not say whose this key is. Use the account's secret key.")
            }
            return (String(match.output), nil)
        }
    }

    /// By their names in the Dashboard. A write is tried without any field, which Stripe refuses either way.
    private func missingPermissions(issuing: Bool) throws -> [String] {
        guard secretKey.hasPrefix("rk_") else { return [] }
        let writes = [
            (path: "checkout/sessions", permission: "Checkout Sessions"),
            (path: "payment_intents", permission: "Payment Intents"),
            (path: "refunds", permission: "Charges and Refunds"),
        ]
        var missing: Set<String> = []
        for read in Self.reads(issuing: issuing) {
            if try isDenied({ try readOne(of: read.path) }) { missing.insert(read.permission + " (Read)") }
        }
        for write in writes {
            guard try isDenied({ try post(write.path, []) }) else { continue }
            missing.remove(write.permission + " (Read)")
            missing.insert(write.permission + " (Write)")
        }
        return missing.sorted()
    }

    private func isDenied(_ request: () throws -> Void) throws -> Bool {
        do {
            try request()
            return false
        } catch let denial as Denial where denial.status == 403 {
            return true
        } catch is Refusal {
            return false
        }
    }

    private func knows(_ id: String) throws -> Bool {
        let collections = ["cs": "checkout/sessions", "pi": "payment_intents"]
        let collection = collections[String(id.prefix { $0 != "_" })] ?? "balance_transactions"
        do {
            _ = try get("\(collection)/\(id)")
            return true
        } catch is MissingStripeObject {
            return false
        }
    }
}
