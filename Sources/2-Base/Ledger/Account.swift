import CollettaAPI
import Storage

/// An account of the ledger. It exists from its first entry.
package struct Account: Sendable, Hashable {
    package enum Kind: String, Sendable, CaseIterable, SQLConvertible {
        case bank, cashBox, playMoney, issuer
        /// Money that has left one of the club's bank accounts for another, and is not seen there yet.
        case transit
        /// Money that a payment provider holds for the operator.
        case provider
        case fees, losses
        case wallet, pot, unmatched, refundsOwed
        case ownMoney, gains

        /// Assets and expenses grow by debits; liabilities and own money by credits.
        var sign: Int {
            switch self {
            case .bank, .cashBox, .playMoney, .issuer, .provider, .transit, .fees, .losses: -1
            case .wallet, .pot, .unmatched, .refundsOwed, .ownMoney, .gains: 1
            }
        }

        /// Whether it is not the club's, unless it is a campaign of the club's.
        package var isHeldForOthers: Bool { refusesOverdraft || self == .unmatched }

        /// Whether only a forced entry may take it below zero.
        var refusesOverdraft: Bool { self == .wallet || self == .pot || self == .refundsOwed }
    }

    package let kind: Kind
    /// The id of the member, organisation, pot or bank account that it belongs to, or the name of the issuer or provider.
    package let owner: String?

    package static let transit = Account(kind: .transit, owner: nil)
    package static let cashBox = Account(kind: .cashBox, owner: nil)
    /// Where a sandbox's top-ups come from, so that its bank account still follows the statements.
    package static let playMoney = Account(kind: .playMoney, owner: nil)

    package static let fees = Account(kind: .fees, owner: nil)
    /// What was taken back from the operator and could not be passed on.
    package static let losses = Account(kind: .losses, owner: nil)
    /// From selling what a provider holds for more than its booked value.
    package static let gains = Account(kind: .gains, owner: nil)
    package static let unmatched = Account(kind: .unmatched, owner: nil)
    package static let refundsOwed = Account(kind: .refundsOwed, owner: nil)
    package static let ownMoney = Account(kind: .ownMoney, owner: nil)

    package static func wallet(_ member: ID<Member>) -> Account { Account(kind: .wallet, owner: member.description) }
    package static func wallet(_ organisation: ID<Organisation>) -> Account {
        organisation == .club ? .ownMoney : Account(kind: .wallet, owner: organisation.description)
    }
    package static func bank(_ account: ID<ClubAccount>) -> Account {
        Account(kind: .bank, owner: account == .first ? nil : account.description)
    }
    package var bankAccount: ID<ClubAccount>? { kind == .bank ? owner.map(ID.init) ?? .first : nil }
    package static func issuer(_ issuer: Card.Issuer) -> Account { Account(kind: .issuer, owner: issuer.rawValue) }
    /// The name must be no kind's.
    package static func provider(_ name: String) -> Account { Account(kind: .provider, owner: name) }
    package static func pot(_ pot: ID<Pot>) -> Account { Account(kind: .pot, owner: pot.description) }
}

/// Stored as `bank` or `wallet:ID`, and a provider's by its name alone.
extension Account: SQLConvertible {
    package var name: String {
        guard let owner else { return kind.rawValue }
        return kind == .provider ? owner : kind.rawValue + ":" + owner
    }

    package var sqlValue: SQLValue { .text(name) }

    package init?(sqlValue: SQLValue) {
        guard case .text(let name) = sqlValue else { return nil }
        let pieces = name.utf8.split(separator: UInt8(ascii: ":"), maxSplits: 1).map { String(Substring($0)) }
        if let kind = pieces.first.flatMap(Kind.init) {
            self.init(kind: kind, owner: pieces.dropFirst().first)
        } else {
            self = .provider(name)
        }
    }
}

/// An account's money in minor units, above zero in the account's usual direction.
package struct Balance: Sendable, Equatable {
    package var total: Int
    /// The part of the total that holds have set aside.
    package var held: Int

    package init(total: Int, held: Int) {
        self.total = total
        self.held = held
    }

    package var available: Int { total - held }
}
