import CollettaAPI
import Formats
import Foundation
import Kernel
import Spending

extension Stripe: CardMaker {
    /// The names under which Stripe keeps our ids.
    private static let memberKey = "colletta_member"
    private static let cardKey = "colletta_card"
    /// Stripe's own ceiling for one payment, in cents. A card with no limit of its own would get a low daily one.
    private static let largestPayment = 1_000_000
    /// Stripe gives only a code for these. They are in English, as its other messages are.
    private static let disabledReasons = [
        "under_review": "This cardholder is being reviewed, and cannot pay until that is done.",
        "listed": "This cardholder is being checked against a watchlist, and cannot pay until that is done.",
        "rejected.listed": "This cardholder was rejected, and cannot pay.",
        "requirements.past_due": "Some details of this cardholder are missing. They cannot pay without them.",
    ]

    package func findCardholder(_ person: CardholderDetails) throws -> IssuerCardholder? {
        try list("issuing/cardholders", [("email", person.email)]) {
            $0["metadata"]?[Self.memberKey]?.text == person.member.description ? try Self.cardholder($0) : nil
        }.last
    }

    package func makeCardholder(_ person: CardholderDetails, attempt: Int) throws -> IssuerCardholder {
        let fields = [
            ("type", "individual"), ("name", Self.cardName(of: person)),
            ("metadata[\(Self.memberKey)]", person.member.description),
        ]
        return try Self.cardholder(
            order(
                "issuing/cardholders", fields + Self.fields(of: person), key: "cardholder-\(person.member)-\(attempt)"))
    }

    package func updateCardholder(_ token: String, to person: CardholderDetails) throws -> IssuerCardholder {
        try Self.cardholder(order("issuing/cardholders/\(token)", Self.fields(of: person)))
    }

    package func cardholder(_ token: String) throws -> IssuerCardholder {
        try Self.cardholder(get("issuing/cardholders/\(token)"))
    }

    package func findCard(_ id: ID<Card>, of cardholder: String?) throws -> IssuerCard? {
        let filter: (String, String) = cardholder.map { ("cardholder", $0) } ?? ("status", "inactive")
        return try list("issuing/cards", [filter]) {
            $0["metadata"]?[Self.cardKey]?.text == id.description ? try Self.card($0) : nil
        }.last
    }

    package func makeCard(_ id: ID<Card>, for cardholder: String, currency: Currency, attempt: Int) throws -> IssuerCard
    {
        let limit = "spending_controls[spending_limits][0]"
        let fields = [
            ("cardholder", cardholder), ("currency", currency.description.lowercased()), ("type", "virtual"),
            ("status", "inactive"), (limit + "[amount]", String(Self.largestPayment)),
            (limit + "[interval]", "per_authorization"), ("metadata[\(Self.cardKey)]", id.description),
        ]
        return try Self.card(order("issuing/cards", fields, key: "card-\(id)-\(attempt)"))
    }

    package func card(_ token: String) throws -> IssuerCard {
        try Self.card(get("issuing/cards/\(token)"))
    }

    package func setStatus(ofCard token: String, to status: IssuerCard.Status) throws {
        _ = try order("issuing/cards/\(token)", [("status", status.rawValue)])
    }

    package func key(toCard token: String, nonce: String) throws -> String {
        let key = try order("ephemeral_keys", [("issuing_card", token), ("nonce", nonce)])
        guard let secret = key["secret"]?.text else { throw Self.unreadable("secret") }
        return secret
    }

    private func order(_ path: String, _ fields: [(String, String)], key: String? = nil) throws -> JSON {
        do {
            return try post(path, fields, idempotencyKey: key)
        } catch let refusal as Refusal {
            throw IssuerRefusal(reason: refusal.message ?? refusal.description)
        }
    }

    private static func fields(of person: CardholderDetails) -> [(String, String)] {
        let address = "billing[address]"
        let terms = "individual[card_issuing][user_terms_acceptance]"
        let birthday = person.birthday?.parts
        let fields: [(String, String?)] = [
            ("email", person.email), ("phone_number", person.phone),
            ("individual[first_name]", plain(person.firstName)), ("individual[last_name]", plain(person.lastName)),
            (address + "[line1]", person.address.street), (address + "[postal_code]", person.address.postalCode),
            (address + "[city]", person.address.town), (address + "[country]", person.address.country),
            (address + "[state]", person.region),
            ("individual[dob][day]", birthday.map { String($0.day) }),
            ("individual[dob][month]", birthday.map { String($0.month) }),
            ("individual[dob][year]", birthday.map { String($0.year) }),
            (terms + "[date]", String(person.acceptedAt.millisecondsSince1970 / 1000)),
            (terms + "[ip]", person.acceptedFrom),
            ("preferred_locales[0]", ["de", "es", "fr", "it"].first { $0 == person.language.prefix(2) } ?? "en"),
        ]
        return fields.compactMap { name, value in value.map { (name, $0) } }
    }

    /// At most 24 characters. The first name gives way first.
    private static func cardName(of person: CardholderDetails) -> String {
        let first = plain(person.firstName)
        let last = plain(person.lastName)
        let name = first.count + last.count < 24 ? "\(first) \(last)" : "\(first.prefix(1)) \(last)"
        return String(name.prefix(24)).oneLine
    }

    /// Stripe takes no accents or signs in a name.
    private static func plain(_ name: String) -> String {
        let latin = name.applyingTransform(StringTransform("Any-Latin; Latin-ASCII"), reverse: false) ?? name
        return latin.filter { $0.isASCII && ($0.isLetter || " -'.".contains($0)) }.oneLine
    }

    private static func cardholder(_ object: JSON) throws -> IssuerCardholder {
        let status = object["status"]?.text ?? "active"
        let code = object["requirements"]?["disabled_reason"]?.text ?? (status == "active" ? nil : status)
        let reason = code.map { disabledReasons[$0] ?? "This cardholder cannot pay (\($0))." }
        return try IssuerCardholder(token: object.stripeID(), disabledReason: reason)
    }

    private static func card(_ object: JSON) throws -> IssuerCard {
        guard let status = object["status"]?.text.flatMap(IssuerCard.Status.init) else { throw unreadable("status") }
        return try IssuerCard(
            token: object.stripeID(), status: status, brand: object["brand"]?.text, last4: object["last4"]?.text)
    }
}
