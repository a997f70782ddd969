import CollettaAPI
import Formats
import Foundation
import Kernel
import Networking
import Rails

/// Stripe's REST API. A failed call is not repeated here: its job is, with the same idempotency key.
package struct Stripe: Sendable {
    package let client: HTTPClient
    package let baseURL: String
    package let secretKey: String
    package let webhookSecret: String?
    package let publishableKey: String?
    package let fee: CardFee?
    /// Of the endpoint that decides authorizations.
    package var issuingSecret: String?
    package var termsLink = "https://stripe.com/legal/issuing"
    /// Gets what Stripe said about each call that it did not carry out.
    package var logFailure: @Sendable ([String: String]) -> Void = { _ in }

    package init(
        client: HTTPClient, baseURL: String, secretKey: String, webhookSecret: String? = nil,
        publishableKey: String? = nil, fee: CardFee? = nil
    ) {
        self.client = client
        self.baseURL = baseURL
        self.secretKey = secretKey
        self.webhookSecret = webhookSecret
        self.publishableKey = publishableKey
        self.fee = fee
    }

    package static let version = "2026-12-16.endive"
    package static let standardURL = "https://api.stripe.com"

    /// Stripe's answer that it does not know the key (401), or that the key may not do this (403).
    struct Denial: Error, CustomStringConvertible {
        var status: Int
        var description: String
    }

    /// Stripe's answer that the request was wrong, and that it did nothing.
    struct Refusal: Error, CustomStringConvertible {
        var status: Int
        var description: String
        /// Stripe's own sentence, without the codes.
        var message: String?
    }

    func get(_ path: String, _ query: [(String, String)] = []) throws -> JSON {
        try call(.init(url: baseURL + "/v1/" + path + (query.isEmpty ? "" : "?" + Self.encoded(query))))
    }

    @discardableResult
    func post(_ path: String, _ fields: [(String, String)], idempotencyKey: String? = nil) throws -> JSON {
        var request = HTTPClient.Request(url: baseURL + "/v1/" + path, body: Data(Self.encoded(fields).utf8))
        request.headers["Idempotency-Key"] = idempotencyKey
        return try call(request)
    }

    func delete(_ path: String) throws {
        var request = HTTPClient.Request(url: baseURL + "/v1/" + path)
        request.method = "DELETE"
        _ = try call(request)
    }

    /// Goes through a list, newest first, until it ends or `isLast` says so.
    func list<Item>(
        _ path: String, _ query: [(String, String)], until isLast: (JSON) -> Bool = { _ in false },
        _ read: (JSON) throws -> Item?
    ) throws -> [Item] {
        var items = [Item]()
        var after = [(String, String)]()
        while true {
            let page = try get(path, query + [("limit", "100")] + after)
            guard case .array(let objects)? = page["data"] else { throw Self.unreadable("list") }
            items += try objects.compactMap(read)
            guard page["has_more"] == .bool(true), let last = objects.last, !isLast(last) else { return items }
            after = [("starting_after", try last.stripeID())]
        }
    }

    /// Throws unless the key may read all that gifts need, and with `issuing` all that cards need.
    package func checkAccess(issuing: Bool) throws {
        let isRestricted = secretKey.hasPrefix("rk_")
        for path in isRestricted ? Self.reads(issuing: issuing).map({ $0.path }) : ["events"] {
            try readOne(of: path)
        }
    }

    /// Each with the Dashboard's name for the permission that it takes.
    static func reads(issuing: Bool) -> [(path: String, permission: String)] {
        let ofGifts: [(path: String, permission: String)] = [
            ("events", "Events"), ("balance", "Balance"), ("balance_transactions", "Balance"),
            ("checkout/sessions", "Checkout Sessions"), ("payment_intents", "Payment Intents"),
            ("charges", "Charges and Refunds"), ("refunds", "Charges and Refunds"), ("disputes", "Disputes"),
            ("invoices", "Invoices"), ("subscriptions", "Subscriptions"), ("payouts", "Payouts"),
        ]
        let ofCards: [(path: String, permission: String)] = [
            ("issuing/authorizations", "Authorizations"), ("issuing/transactions", "Transactions"),
            ("issuing/disputes", "Issuing disputes"), ("issuing/cardholders", "Cardholders"),
            ("issuing/cards", "Cards"),
        ]
        return issuing ? ofGifts + ofCards : ofGifts
    }

    func readOne(of path: String) throws {
        do {
            _ = try get(path, path == "balance" ? [] : [("limit", "1")])
        } catch let refusal as Refusal where refusal.status == 404 {
            // Stripe itself has each of these. Servers that imitate it for development may not.
        }
    }

    static func created(after time: Timestamp) -> (String, String) {
        ("created[gt]", String(time.millisecondsSince1970 / 1000))
    }

    static func unreadable(_ field: String) -> ServiceFailure {
        ServiceFailure(description: "Stripe's answer has no readable \(field).")
    }

    private func call(_ unsigned: HTTPClient.Request) throws -> JSON {
        var request = unsigned
        request.headers.merge(["Authorization": "Bearer " + secretKey, "Stripe-Version": Self.version]) { $1 }
        request.timeoutSeconds = 20
        request.limitBytes = 16 << 20
        let reply = try client.send(request)
        if reply.status == 200, let json = reply.json { return json }
        let error = reply.json?["error"]
        let type = error?["type"]?.text
        let code = error?["code"]?.text
        let message = withoutKeys(error?["message"]?.text ?? "").cut(toScalars: 300).oneLine
        let codes = "\(reply.status) \(code ?? type ?? "") \(error?["param"]?.text ?? "")".oneLine
        let requestID = reply.requestID?.cut(toScalars: 100).oneLine
        logFailure(["answer": codes, "message": message, "requestId": requestID ?? ""])
        let words = ["Stripe answered \(codes).", message.nonEmpty, requestID.map { "Request-Id: \($0)" }]
            .compactMap { $0 }.joined(separator: " ")
        if [401, 403].contains(reply.status) { throw Denial(status: reply.status, description: words) }
        guard [400, 402, 404].contains(reply.status), type != "idempotency_error", code != "rate_limit" else {
            throw ServiceFailure(description: words, retryAfterSeconds: reply.retryAfterSeconds)
        }
        if code == "resource_missing", request.body == nil { throw MissingStripeObject() }
        throw Refusal(status: reply.status, description: words, message: message.nonEmpty)
    }

    /// A message may quote the key, or a payment's client secret.
    private func withoutKeys(_ message: String) -> String {
        message.replacing(/\b[sr]k_[\w*]+/, with: "(key)").replacing(/_secret_\w+/, with: "")
    }

    private static func encoded(_ fields: [(String, String)]) -> String {
        fields.map { URLEncoding.encode($0) + "=" + URLEncoding.encode($1) }.joined(separator: "&")
    }
}

extension JSON {
    /// An expandable field is an id, or the whole object. An id goes into addresses, so it may hold nothing odd.
    var optionalStripeID: String? {
        (self["id"] ?? self).text.flatMap {
            !$0.isEmpty && $0.utf8.count <= 255 && URLEncoding.encode($0) == $0 ? $0 : nil
        }
    }

    func stripeID() throws -> String {
        guard let id = optionalStripeID else { throw Stripe.unreadable("id") }
        return id
    }

    func stripeTime(_ name: String) throws -> Timestamp {
        let year10000 = 253_402_300_800
        guard let seconds = self[name]?.text.flatMap({ Int($0) }), (0..<year10000).contains(seconds) else {
            throw Stripe.unreadable(name)
        }
        return Timestamp(millisecondsSince1970: seconds * 1000)
    }

    func stripeMoney(_ name: String) throws -> Money {
        guard let currency = self["currency"]?.text.flatMap({ Currency($0.uppercased()) }),
            let units = self[name]?.text,
            let money = Money(jsonNumber: units + "e-\(currency.stripeDecimals)", currency: currency)
        else { throw Stripe.unreadable(name) }
        return money
    }
}

extension Currency {
    /// Where Stripe counts otherwise than ISO 4217.
    var stripeDecimals: Int { ["ISK": 2, "UGX": 2, "MGA": 0][description] ?? decimals }
}

extension Money {
    /// Nil for an amount that Stripe cannot express.
    var stripeUnits: String? {
        Int(decimal: decimal, places: currency.stripeDecimals).map(String.init)
    }
}
