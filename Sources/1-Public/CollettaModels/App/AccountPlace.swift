import CollettaAPI
import Foundation

/// A screen about the member's account, devices or approvals.
public enum AccountPlace: Sendable, Hashable {
    case editProfile, inbox
    case pairing(link: URL?)
    case approvals
    case approval(ID<Approval>)

    init?(_ link: URL) {
        let parts = link.path().split(separator: "/").map(String.init)
        let id = parts.dropFirst().first
        switch (parts.first, id, parts.count) {
        case ("approvals", _, ...2): self = id.map { .approval(ID($0)) } ?? .approvals
        case ("register", nil, _): self = .pairing(link: link)
        default: return nil
        }
    }
}
