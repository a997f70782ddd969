import CollettaAPI
import Foundation

/// A screen about the wallet, payouts, cards or organisations.
public enum SpendingPlace: Sendable, Hashable {
    case transfer, topUp, bankAccount, payouts
    case newPayout(ID<Pot>?)
    case cards, newCard
    case card(ID<Card>)
    case controls(ID<Card>)

    init?(_ link: URL) {
        let parts = link.path().split(separator: "/").map(String.init)
        let id = parts.dropFirst().first
        switch (parts.first, id, parts.count) {
        case ("cards", _, ...2): self = id.map { .card(ID($0)) } ?? .cards
        case ("payouts", nil, _): self = .payouts
        default: return nil
        }
    }
}
