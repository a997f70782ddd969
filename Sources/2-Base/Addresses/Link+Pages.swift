import CollettaAPI

/// The pages that mail and notifications lead to. Every other page declares its addresses in its own file.
extension Link {
    package static func approval(_ id: ID<Approval>) -> Link { Link(path: "/approvals/\(id)") }
    package static let bankAccount = Link(path: "/bank-account")
    package static let cards = Link(path: "/cards")
    package static func card(_ id: ID<Card>) -> Link { Link(path: "/cards/\(id)") }
    package static let cardholder = Link(path: "/cardholder")
    package static func cardPayment(_ id: ID<CardAuthorization>) -> Link { Link(path: "/card-payments/\(id)") }
    package static func claim(_ id: ID<Claim>) -> Link { Link(path: "/claims/\(id)") }
    package static let officeCards = Link(path: "/office/cards")
    package static func donationReceipt(_ id: ID<DonationReceipt>) -> Link { Link(path: "/donation-receipts/\(id)") }
    package static func ownDues(_ id: ID<Contact>) -> Link { Link(path: "/dues/\(id)") }
    package static func potHandOver(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)/hand-over") }
    package static let friends = Link(path: "/friends")
    package static let friendsJoin = Link(path: "/friends/join")
    package static let myGifts = Link(path: "/gifts")
    package static func gift(_ id: ID<Gift>) -> Link { Link(path: "/gifts/\(id)") }
    package static func giftUpdates(_ id: ID<Gift>) -> Link { Link(path: "/gifts/\(id)/updates") }
    package static let joinOrganisation = Link(path: "/join")
    package static func joinOrganisation(invitation token: String) -> Link {
        joinOrganisation.with(["invitation": token])
    }
    package static let notificationsSettings = Link(path: "/notifications/settings")
    package static let officeAudit = Link(path: "/office/audit")
    package static let officeInvitations = Link(path: "/office/invitations")
    package static let officeLines = Link(path: "/office/lines")
    package static let officeRefunds = Link(path: "/office/refunds")
    package static let officeBackups = Link(path: "/office/backups")
    package static let officeRestore = Link(path: "/office/restore")
    package static let officeStatements = Link(path: "/office/statements")
    package static let officeVerdicts = Link(path: "/office/verdicts")
    package static let officeMail = Link(path: "/office/mail")
    package static let officeStripe = Link(path: "/office/stripe")
    package static let officeFio = Link(path: "/office/fio")

    package static func officeConnection(_ service: ServiceConnection.Service) -> Link {
        switch service {
        case .mail: officeMail
        case .stripe: officeStripe
        case .fio: officeFio
        }
    }

    package static let organisations = Link(path: "/organisations")
    package static func organisationMembers(_ id: ID<Organisation>) -> Link {
        Link(path: "/organisations/\(id)/members")
    }
    package static func pot(_ id: ID<Pot>) -> Link { Link(path: "/p/\(id)") }
    package static let payouts = Link(path: "/payouts")
    package static func payout(_ id: ID<Payout>) -> Link { Link(path: "/payouts/\(id)") }
    package static let apiKeys = Link(path: "/profile/api-keys")
    package static let protection = Link(path: "/profile/protection")
    package static let security = Link(path: "/profile/security")
    package static func proposal(_ id: ID<Approval>) -> Link { Link(path: "/proposals/\(id)") }
    package static func refundClaim(_ id: ID<Refund>) -> Link { Link(path: "/refunds/\(id)") }
    package static let registerDevice = Link(path: "/register")
    package static let resetPassword = Link(path: "/reset-password")
    package static let setUp = Link(path: "/setup")
    /// The secret is in the query, which proxies are set not to log.
    package static let shared = Link(path: "/s")
    package static func shared(key: String) -> Link { shared.with(["k": key]) }
    package static let signIn = Link(path: "/sign-in")
    package static let signInReturn = Link(path: "/sign-in/return")
    package static let signUp = Link(path: "/sign-up")
    package static let stayOwner = Link(path: "/stay-owner")
    package static func profile(_ username: String) -> Link { Link(path: "/u/\(username)") }
    package static func wishList(_ id: ID<WishList>) -> Link { Link(path: "/lists/\(id)") }
    /// Their one open wish, or else all their wishes.
    package static func wishOfNewFriend(_ username: String) -> Link { Link(path: "/u/\(username)/wish") }
    package static let verifyEmail = Link(path: "/verify-email")
    package static let wallet = Link(path: "/wallet")

    package static func picture(_ id: ID<Picture>, _ size: Picture.Size) -> Link { picture(id, size: size.rawValue) }
    package static func picture(_ id: ID<Picture>, size: String) -> Link { Link(path: "/pictures/\(id)/\(size)") }
}
