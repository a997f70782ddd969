import CollettaAPI
import Foundation

/// A screen about campaigns, wishes, gifts or friends.
public enum GivingPlace: Sendable, Hashable {
    case campaigns, myCampaigns
    case pot(ID<Pot>)
    case comments(ID<Pot>)
    case updates(ID<Pot>)
    case thanks(ID<Pot>)
    case celebration(ID<Pot>)
    case report(ID<Pot>, comment: ID<PotComment>? = nil)
    case managePot(ID<Pot>)
    case sharePot(ID<Pot>)
    case potGifts(ID<Pot>)
    case potMoney(ID<Pot>)
    case handOver(ID<Pot>)
    case editPot(ID<Pot>)
    case newPot(Pot.Kind)
    case newSurprise(username: String? = nil)
    case shared(key: String)

    case wishLists, newWishList
    case wishList(ID<WishList>)
    case editWishList(ID<WishList>)
    case newWishOnList(ID<WishList>)

    case give(ID<Pot>)
    case gift(ID<Gift>, key: String? = nil)
    case myGifts
    case yearlyReceipt(year: Int)
    case donationReceipt(ID<DonationReceipt>, key: String? = nil)
    case refund(ID<Refund>, key: String)
    case dues(ID<Contact>, key: String)

    case profile(username: String)
    case friends, feed, hiddenWishes
    case friendLink(token: String)

    public var isOpenToGuests: Bool {
        switch self {
        case .campaigns, .pot, .comments, .updates, .celebration, .report, .shared, .wishList, .give, .gift, .myGifts,
            .donationReceipt, .refund, .dues, .profile, .friendLink:
            true
        case .myCampaigns, .thanks, .managePot, .sharePot, .potGifts, .potMoney, .handOver, .editPot, .newPot,
            .newSurprise, .wishLists, .newWishList, .editWishList, .newWishOnList, .yearlyReceipt, .friends, .feed,
            .hiddenWishes:
            false
        }
    }

    init?(_ link: URL) {
        let parts = link.path().split(separator: "/").map(String.init)
        let query = URLComponents(url: link, resolvingAgainstBaseURL: true)?.queryItems ?? []
        func value(_ name: String) -> String? { query.first { $0.name == name }?.value }

        guard parts.count <= 3 else { return nil }
        let id = parts.dropFirst().first
        let page = parts.dropFirst(2).first
        let key = value("key")
        let place: GivingPlace? =
            switch (parts.first, id, page) {
            case ("p", let id?, _): Self.page(page, of: ID(id))
            case ("s", nil, nil): value("k").map { GivingPlace.shared(key: $0) }
            case ("u", let id?, nil), ("u", let id?, "wishes"), ("u", let id?, "wish"): .profile(username: id)
            case ("wishes", nil, nil): .feed
            case ("lists", "new", nil): .newWishList
            case ("lists", let id?, nil): .wishList(ID(id))
            case ("gifts", nil, nil): .myGifts
            case ("gifts", let id?, nil): .gift(ID(id), key: key)
            case ("donation-receipts", let id?, nil): .donationReceipt(ID(id), key: key)
            case ("refunds", let id?, nil): key.map { GivingPlace.refund(ID(id), key: $0) }
            case ("dues", let id?, nil): key.map { GivingPlace.dues(ID(id), key: $0) }
            case ("friends", nil, nil): .friends
            case ("friends", "join", nil): value("token").map { GivingPlace.friendLink(token: $0) }
            default: nil
            }
        guard let place else { return nil }
        self = place
    }

    private static func page(_ name: String?, of pot: ID<Pot>) -> GivingPlace? {
        switch name {
        case nil: .pot(pot)
        case "comments": .comments(pot)
        case "give": .give(pot)
        case "updates": .updates(pot)
        case "thanks": .thanks(pot)
        case "hand-over": .handOver(pot)
        default: nil
        }
    }
}
