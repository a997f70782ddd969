import CollettaAPI
import Foundation

public enum AppTab: Sendable, Hashable, CaseIterable {
    case home, search, saved, wallet, profile
}

/// A screen that can be pushed onto a tab.
public enum Place: Sendable, Hashable {
    case pot(ID<Pot>)
    case comments(ID<Pot>)
    case give(ID<Pot>)
    case editPot(ID<Pot>)
    case newPot(Pot.Kind)
    case gift(ID<Gift>)
    case myGifts
    case profile(username: String)
    case editProfile
    case friends, feed, inbox
    case transfer, topUp, bankAccount, payouts
    case newPayout(ID<Pot>?)
    case cards, newCard
    case card(ID<Card>)
    case controls(ID<Card>)
    case pairing(link: URL?)
    case approvals
    case approval(ID<Approval>)

    /// From the address of a page, as a link, a push or a notification has it. Nil for a page that only the web app has.
    init?(_ link: URL) {
        let parts = link.path().split(separator: "/").map(String.init)
        let id = parts.dropFirst().first
        switch (parts.first, id, parts.count) {
        case ("p", let id?, 2): self = .pot(ID(id))
        case ("p", let id?, 3) where parts[2] == "comments": self = .comments(ID(id))
        case ("u", let id?, 2): self = .profile(username: id)
        case ("gifts", _, ...2) where link.query() == nil: self = id.map { .gift(ID($0)) } ?? .myGifts
        case ("cards", _, ...2): self = id.map { .card(ID($0)) } ?? .cards
        case ("approvals", _, ...2): self = id.map { .approval(ID($0)) } ?? .approvals
        case ("friends", nil, _): self = .friends
        case ("payouts", nil, _): self = .payouts
        case ("register", nil, _): self = .pairing(link: link)
        default: return nil
        }
    }
}
