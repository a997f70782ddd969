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

/// A card with the terms of a virtual one as columns of their own.
private struct StoredCard {
    var card: CardRecord
    var cap: Int?
    var validUntil: Timestamp?
    var use: Card.Virtual.Use?
    var currency = Currency.euro

    var whole: CardRecord {
        guard let cap, let validUntil else { return card }
        var whole = card
        whole.virtual = Card.Virtual(cap: Money(minor: cap, currency: currency), expiresAt: validUntil, use: use)
        return whole
    }
}

extension StoredCard: Record {
    static let table = Table<Self>(
        "cards",
        blank: StoredCard(
            card: CardRecord(
                id: .blank, holder: .blank, label: "", state: .removed, issuer: .sandbox, isConfirmed: false,
                funding: Card.Funding(kind: .linked), timeZone: "", country: "", createdAt: .blank)),
        [
            .key("id", \.card.id),
            .fixed("organisation_id", \.card.organisation),
            .changing("holder_id", \.card.holder),
            .changing("group_id", \.card.group),
            .fixed("label", \.card.label),
            .changing("state", \.card.state),
            .changing("issuer", \.card.issuer),
            .changing("token", \.card.token),
            .changing("is_confirmed", \.card.isConfirmed),
            .changing("brand", \.card.brand),
            .changing("last4", \.card.last4),
            .fixed("funding", \.card.funding.kind),
            .fixed("pot_id", \.card.funding.pot),
            .changing("merchant", \.card.merchant),
            .fixed("time_zone", \.card.timeZone),
            .fixed("country", \.card.country),
            .fixed("created_at", \.card.createdAt),
            .fixed("cap", \.cap),
            .fixed("valid_until", \.validUntil),
            .fixed("virtual_use", \.use),
            .readOnly("(SELECT currency FROM installation)", \.currency),
        ])
}

extension Reading {
    func cards(where condition: SQL) throws -> [CardRecord] {
        try records(where: condition, reduce: \StoredCard.whole)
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
        let virtual = card.virtual
        try save(StoredCard(card: card, cap: virtual?.cap.minor, validUntil: virtual?.expiresAt, use: virtual?.use))
    }

    func deleteControlsAndAlerts(of scope: String) throws {
        try execute("DELETE FROM card_layers WHERE scope_id = \(scope)")
        try execute("DELETE FROM card_alerts WHERE scope_id = \(scope)")
    }
}
