import CollettaAPI
import Foundation

/// A screen about campaigns, wishes, gifts or friends.
public enum GivingPlace: Sendable, Hashable {
    case pot(ID<Pot>)
    case comments(ID<Pot>)
    case give(ID<Pot>)
    case editPot(ID<Pot>)
    case newPot(Pot.Kind)
    case gift(ID<Gift>)
    case myGifts
    case profile(username: String)
    case friends, feed

    init?(_ link: URL) {
        let parts = link.path().split(separator: "/").map(String.init)
        let id = parts.dropFirst().first
        switch (parts.first, id, parts.count) {
        case ("p", let id?, 2): self = .pot(ID(id))
        case ("p", let id?, 3) where parts[2] == "comments": self = .comments(ID(id))
        case ("u", let id?, 2): self = .profile(username: id)
        case ("gifts", _, ...2) where link.query() == nil: self = id.map { .gift(ID($0)) } ?? .myGifts
        case ("friends", nil, _): self = .friends
        default: return nil
        }
    }
}
