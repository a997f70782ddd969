import CollettaAPI
import Ledger
import Storage

package struct AuthorizationRecord: Sendable {
    var id: ID<CardAuthorization>
    /// The issuer, the card's token and the issuer's name for it, until it is stored.
    var newReference: String?
    package var card: ID<Card>
    /// These three are as they were when it began.
    var organisation: ID<Organisation>?
    var group: ID<OrganisationGroup>?
    var holder: ID<Member>
    /// Whose shared limits it counts against: its card's group at its last approved request, or else at its first message.
    var budgetGroup: ID<OrganisationGroup>?
    /// Of its last approved request, or else of its first message, in the card's time zone.
    /// All of it counts against that day's limits.
    var day: Day
    var createdAt: Timestamp
    /// By its last request.
    var asked = 0
    var life = AuthorizationLife()
    var hold: ID<Hold>?
    /// Zero until it is stored. It rises with each message, and each report that changes it.
    var revision = 0
    var channel: CardAuthorization.Channel?
    package var merchant = CardAuthorization.Merchant()
    var merchantMinor: Int?
    var merchantCurrency: Currency?
    package var refusal: CardRefusal?
    /// Whether it is an organisation's.
    var needsReceipt = false
    /// Never `missing`, which follows from the rest.
    var receipt: CardAuthorization.ReceiptState?
    var note: String?
    var category: ID<BookCategory>?

    package var lacksReceipt: Bool { needsReceipt && receipt == nil && life.used > max(0, life.refunded) }

    var place: UsagePlace { UsagePlace(day: day, group: budgetGroup) }

    var merchantAmount: Money? {
        guard let merchantMinor, let merchantCurrency else { return nil }
        return Money(minor: merchantMinor, currency: merchantCurrency)
    }

    var state: CardAuthorization.State {
        if life.held > 0 { return .pending }
        if life.captured > 0 { return .settled }
        if life.refunded != 0, life.authorized == 0 { return .refund }
        return refusal != nil && life.authorized == 0 ? .declined : .released
    }

    func purchase(_ minor: Int, at time: Timestamp) -> Purchase {
        Purchase(minor: minor, earlierMinor: life.used, channel: channel, merchant: merchant, at: time)
    }
}

extension CardAuthorization.State: SQLConvertible {}
extension CardAuthorization.Channel: SQLConvertible {}
extension CardAuthorization.ReceiptState: SQLConvertible {}

extension CardRefusal: SQLConvertible {
    package var sqlValue: SQLValue {
        .text(
            [rule.rawValue, period?.rawValue, role?.rawValue, setBy?.description, scope?.rawValue].map { $0 ?? "-" }
                .joined(
                    separator: " "))
    }
}

extension CardRefusal {
    package init?(sqlValue: SQLValue) {
        guard let words = String(sqlValue: sqlValue)?.split(separator: " ").map(String.init), words.count >= 4,
            let rule = CardDecline.Rule(rawValue: words[0])
        else { return nil }
        self.init(
            rule: rule, period: .init(rawValue: words[1]), role: .init(rawValue: words[2]),
            setBy: words[3] == "-" ? nil : ID(words[3]),
            scope: words.dropFirst(4).first.flatMap(CardControls.Limit.Scope.init))
    }
}

extension AuthorizationRecord: Record {
    package static let table = Table<Self>(
        "authorizations",
        blank: AuthorizationRecord(id: .blank, card: .blank, holder: .blank, day: .blank, createdAt: .blank),
        [
            .key("id", \.id),
            .fixed("card_id", \.card),
            .fixed("organisation_id", \.organisation),
            .fixed("group_id", \.group),
            .fixed("holder_id", \.holder),
            .changing("day", \.day),
            .fixed("created_at", \.createdAt),
            .changing("asked", \.asked),
            .changing("authorized", \.life.authorized),
            .changing("reversed", \.life.reversed),
            .changing("captured", \.life.captured),
            .changing("refunded", \.life.refunded),
            .changing("is_ended", \.life.isEnded),
            .changing("hold_id", \.hold),
            .changing("revision", \.revision),
            .changing("channel", \.channel),
            .changing("merchant_name", \.merchant.name),
            .changing("merchant_id", \.merchant.id),
            .changing("mcc", \.merchant.mcc),
            .changing("country", \.merchant.country),
            .changing("merchant_amount", \.merchantMinor),
            .changing("merchant_currency", \.merchantCurrency),
            .changing("refusal", \.refusal),
            .changing("budget_group_id", \.budgetGroup),
            .fixed("needs_receipt", \.needsReceipt),
            .changing("receipt_state", \.receipt),
            .changing("note", \.note),
            .changing("category_id", \.category),
            .derived("lacks_receipt") { $0.lacksReceipt },
            .derived("state") { $0.state },
            .derived("held") { $0.life.held },
        ])
}

extension Reading {
    package func authorizations(where condition: SQL) throws -> [AuthorizationRecord] {
        try records(where: condition)
    }

    func authorization(referredToAs reference: String) throws -> AuthorizationRecord? {
        let id: ID<CardAuthorization>? = try value(
            "SELECT authorization_id FROM issuer_references WHERE reference = \(reference) AND kind = 'payment'")
        return try id.flatMap { try authorizations(where: "id = \($0)").first }
    }

}

extension Writing {
    func save(_ record: inout AuthorizationRecord) throws {
        record.revision += 1
        try AuthorizationRecord.table.save(record, in: self)
        if let reference = record.newReference.take() {
            try insertIssuerReference(reference, kind: "payment", to: record.id, at: record.createdAt)
        }
    }

    /// The kind is `payment`, or the type of a message.
    func insertIssuerReference(
        _ reference: String, kind: String, to id: ID<CardAuthorization>, refusal: CardRefusal? = nil, at now: Timestamp
    ) throws {
        try execute(
            """
            INSERT INTO issuer_references (reference, kind, authorization_id, refusal, created_at)
            VALUES (\(reference), \(kind), \(id), \(refusal), \(now))
            """)
    }

}
