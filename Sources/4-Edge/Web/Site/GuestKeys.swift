import CollettaAPI

/// The keys to what a guest has done in this browser, each under the id of its subject, in one cookie.
struct GuestKeys<Subject> {
    private(set) var entries: [(id: ID<Subject>, key: String)]

    /// A cookie holds 4 kB.
    private static var maximumCount: Int { 40 }

    init(_ cookie: String?) {
        entries = (cookie ?? "").split(separator: "~").prefix(Self.maximumCount).compactMap { entry in
            let parts = entry.split(separator: ".")
            return parts.count == 2 ? (ID(String(parts[0])), String(parts[1])) : nil
        }
    }

    var cookie: String? { entries.map { "\($0.id).\($0.key)" }.joined(separator: "~").nonEmpty }

    subscript(id: ID<Subject>) -> String? {
        get { entries.first { $0.id == id }?.key }
        set {
            let others = entries.filter { $0.id != id }.prefix(Self.maximumCount - 1)
            entries = [newValue.map { (id, $0) }].compactMap { $0 } + others
        }
    }
}

extension Visit {
    /// Kept for a day, so that they follow into an account that is made now, and not into the next visitor's.
    var guestGifts: GuestKeys<Gift> {
        get { GuestKeys(cookies[.gifts]) }
        set { cookies.set(.gifts, to: newValue.cookie, forDays: 1) }
    }

    var reservations: GuestKeys<Pot> {
        get { GuestKeys(cookies[.reserved]) }
        set { cookies[.reserved] = newValue.cookie }
    }

    var joinRequest: (id: ID<JoinRequest>, key: String)? {
        get { GuestKeys<JoinRequest>(cookies[.joining]).entries.first }
        set {
            cookies.set(.joining, to: newValue.map { "\($0.id).\($0.key)" }, forDays: 30)
            // The gifts wait for the account as long as the request does.
            if newValue != nil, let gifts = cookies[.gifts] { cookies.set(.gifts, to: gifts, forDays: 30) }
        }
    }
}
