import CollettaAPI
import Foundation
import Kernel
import Ledger
import Storage

package struct CardRecord: Sendable {
    package var id: ID<Card>
    var organisation: ID<Organisation>?
    var holder: ID<Member>
    var group: ID<OrganisationGroup>?
    package var label: String
    var state: Card.State
    var issuer: Card.Issuer
    var token: String?
    /// Until then the token is only a claim, and no message finds the card.
    var isConfirmed: Bool
    var brand: String?
    var last4: String?
    var funding: Card.Funding
    var virtual: Card.Virtual?
    /// Where a card for one merchant first paid.
    var merchant: String?
    var timeZone: String
    var country: String
    var createdAt: Timestamp

    var zone: TimeZone { .known(timeZone) }
    var signedName: String { "“\(label)”" + (last4.map { " (\($0))" } ?? "") }
    var ownersWallet: Account { organisation.map(Account.wallet) ?? .wallet(holder) }

    /// Nil for a linked card.
    var account: Account? { funding.kind == .linked ? nil : funding.pot.map(Account.pot) ?? ownersWallet }
}

extension Card.State: SQLConvertible {}
extension Card.Issuer: SQLConvertible {}
extension Card.Role: SQLConvertible {}
extension Card.Funding.Kind: SQLConvertible {}
extension Card.Virtual.Use: SQLConvertible {}

private let columns: SQL = """
    id, organisation_id, holder_id, group_id, label, state, issuer, token, is_confirmed, brand, last4, funding, pot_id, cap,
    valid_until, virtual_use, merchant, time_zone, country, created_at
    """

extension Reading {
    func cards(where condition: SQL) throws -> [CardRecord] {
        try all("SELECT \(columns), (SELECT currency FROM installation) FROM cards WHERE \(condition)") { row in
            var card = try CardRecord(
                id: row.next(), organisation: row.next(), holder: row.next(), group: row.next(), label: row.next(),
                state: row.next(),
                issuer: row.next(), token: row.next(), isConfirmed: row.next(), brand: row.next(), last4: row.next(),
                funding: Card.Funding(kind: row.next(), pot: row.next()), timeZone: "", country: "", createdAt: .example
            )
            let (cap, until, use): (Int?, Timestamp?, Card.Virtual.Use?) = try (row.next(), row.next(), row.next())
            (card.merchant, card.timeZone, card.country, card.createdAt) = try (
                row.next(), row.next(), row.next(), row.next()
            )
            if let cap, let until {
                card.virtual = Card.Virtual(
                    cap: Money(minor: cap, currency: try row.next()), expiresAt: until, use: use)
            }
            return card
        }
    }

    package func card(_ id: ID<Card>) throws -> CardRecord {
        try cards(where: "id = \(id)").first.orNotFound()
    }

    /// A token that was removed may have been registered again. The one that is in use comes first.
    func card(of issuer: Card.Issuer, token: String) throws -> CardRecord? {
        let cards = try cards(where: "issuer = \(issuer) AND token = \(token) AND is_confirmed = 1 ORDER BY id DESC")
        return cards.first { $0.state != .removed } ?? cards.first
    }

    package func requestedCardCount() throws -> Int {
        try number("SELECT COUNT(*) FROM cards WHERE state = 'requested'")
    }
}

extension Writing {
    /// Stores a new card, or what can change of a stored one.
    func save(_ card: CardRecord) throws {
        try execute(
            """
            INSERT INTO cards (\(columns))
            VALUES (\(card.id), \(card.organisation), \(card.holder), \(card.group), \(card.label), \(card.state), \(card.issuer),
                \(card.token), \(card.isConfirmed), \(card.brand), \(card.last4), \(card.funding.kind), \(card.funding.pot),
                \(card.virtual?.cap.minor), \(card.virtual?.expiresAt), \(card.virtual?.use), \(card.merchant), \(card.timeZone),
                \(card.country), \(card.createdAt))
            ON CONFLICT (id) DO UPDATE SET holder_id = excluded.holder_id, group_id = excluded.group_id, state = excluded.state,
                issuer = excluded.issuer, token = excluded.token, is_confirmed = excluded.is_confirmed, brand = excluded.brand,
                last4 = excluded.last4, merchant = excluded.merchant
            """)
    }

    /// The rows stay, since a capture or a refund may still come.
    func removeCards(where condition: SQL) throws {
        try execute("DELETE FROM card_layers WHERE scope_id IN (SELECT id FROM cards WHERE \(condition))")
        try execute("DELETE FROM card_alerts WHERE scope_id IN (SELECT id FROM cards WHERE \(condition))")
        try execute("UPDATE cards SET state = 'removed' WHERE \(condition)")
    }

    func stopCards(of holder: ID<Member>, in organisation: ID<Organisation>) throws {
        let theirs: SQL = "holder_id = \(holder) AND organisation_id = \(organisation)"
        try execute("UPDATE cards SET state = 'inactive' WHERE \(theirs) AND state = 'active'")
        try removeCards(where: "\(theirs) AND state = 'requested'")
    }

    func deleteControlsAndAlerts(of scope: String) throws {
        try execute("DELETE FROM card_layers WHERE scope_id = \(scope)")
        try execute("DELETE FROM card_alerts WHERE scope_id = \(scope)")
    }

    /// For an account that is deleted.
    func erasePersonalCards(of member: ID<Member>) throws {
        let theirs: SQL = "holder_id = \(member) AND organisation_id IS NULL"
        try removeCards(where: theirs)
        try execute("UPDATE cards SET label = '', brand = NULL, last4 = NULL, merchant = NULL WHERE \(theirs)")
        try execute(
            "UPDATE authorizations SET merchant_name = NULL, merchant_id = NULL, mcc = NULL, country = NULL WHERE card_id IN (SELECT id FROM cards WHERE \(theirs))"
        )
        try execute("DELETE FROM card_alerts WHERE member_id = \(member)")
    }
}
