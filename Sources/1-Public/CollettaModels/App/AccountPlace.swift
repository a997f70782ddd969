import CollettaAPI
import Foundation

/// A screen about the member's account, devices or approvals.
public enum AccountPlace: Sendable, Hashable {
    case signIn
    case signUp(invitation: String?)
    /// With the token of a friend link, or of an invitation into an organisation.
    case askToJoin(token: String)
    case joinRequest
    case resetPassword(token: String)
    case verifyEmail(token: String)
    case about
    case editProfile, inbox, deliverySettings
    case security, changeEmail, changePassword, sessions, identities, apps, pin, myData
    case protection, gridCard, trustedPayees
    case pairing(link: URL?)
    case pairAnother
    case approvals
    case approval(ID<Approval>)

    private static let byPath: [String: AccountPlace] = [
        "/sign-in": .signIn, "/contact": .about,
        "/notifications": .inbox, "/notifications/settings": .deliverySettings,
        "/profile/security": .security, "/profile/sign-in": .identities, "/profile/apps": .apps,
        "/profile/data": .myData, "/profile/protection": .protection, "/approvals": .approvals,
    ]

    init?(_ link: URL) {
        if let place = Self.byPath[link.path()] {
            self = place
            return
        }
        let parts = link.path().split(separator: "/").map(String.init)
        switch (parts.first, parts.count, link.parameter("token")) {
        case ("approvals", 2, _): self = .approval(ID(parts[1]))
        case ("register", 1, _): self = .pairing(link: link)
        case ("sign-up", 1, _) where link.parameter("friend") == nil:
            self = .signUp(invitation: link.parameter("invitation"))
        case ("reset-password", 1, let token?): self = .resetPassword(token: token)
        case ("verify-email", 1, let token?): self = .verifyEmail(token: token)
        default: return nil
        }
    }

    var isOpenToGuests: Bool {
        switch self {
        case .pairing(let link): link?.parameter("payload") != nil
        default: isForGuestsOnly || isOpenWhileLocked
        }
    }

    var isOpenWhileLocked: Bool {
        switch self {
        case .signIn, .resetPassword, .verifyEmail, .about, .approvals, .approval: true
        default: false
        }
    }

    var isForGuestsOnly: Bool {
        switch self {
        case .signIn, .signUp, .askToJoin, .joinRequest: true
        default: false
        }
    }

    var isWayIn: Bool {
        if case .resetPassword = self { return true }
        return isForGuestsOnly
    }
}
