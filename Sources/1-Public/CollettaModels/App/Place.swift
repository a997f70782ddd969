import Foundation

public enum AppTab: Sendable, Hashable, CaseIterable {
    case home, search, saved, wallet, profile
}

/// A screen that can be pushed onto a tab.
public enum Place: Sendable, Hashable {
    case giving(GivingPlace)
    case spending(SpendingPlace)
    case account(AccountPlace)

    /// From the address of a page, as a link, a push or a notification has it. Nil for a page that only the web app has.
    init?(_ link: URL) {
        if let place = GivingPlace(link) {
            self = .giving(place)
        } else if let place = SpendingPlace(link) {
            self = .spending(place)
        } else if let place = AccountPlace(link) {
            self = .account(place)
        } else {
            return nil
        }
    }

    var isOpenToGuests: Bool {
        switch self {
        case .giving(let place): place.isOpenToGuests
        case .spending(let place): place.isOpenToGuests
        case .account(let place): place.isOpenToGuests
        }
    }

    /// A member's link should not open as a guest's, so a locked app shows less than one that is signed out.
    var isOpenWhileLocked: Bool { accountPlace?.isOpenWhileLocked == true }
    /// Whether a sign-in has done its job.
    var isWayIn: Bool { accountPlace?.isWayIn == true }
    var isForGuestsOnly: Bool { accountPlace?.isForGuestsOnly == true }

    private var accountPlace: AccountPlace? {
        guard case .account(let place) = self else { return nil }
        return place
    }
}
