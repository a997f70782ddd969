import Foundation

extension AppModel {
    /// Takes a universal link or a `colletta://` one. Those of another server are ignored.
    public func open(_ link: URL) {
        // A link may arrive before the app hears that it is in front again.
        enterForeground()
        guard hasServer else {
            deferredLink = link
            if stage == .needsServer, link.site != nil { Task { await launch() } }
            return
        }
        if link.scheme == "colletta" { return open(path: "/" + link.absoluteString.dropFirst("colletta://".count)) }
        guard isOwn(link) else { return }
        if let key = link.parameter("k") { hold(shareKey: key) }
        if let place = Place(link) {
            if paths[tab]?.last != place { show(place) }
        } else if link.path() == "/wallet" {
            tab = .wallet
            paths[.wallet] = []
            lockedPaths[.wallet] = nil
        } else {
            externalLink = link
        }
    }

    /// Takes the `path` of a push or a notification.
    public func open(path: String) {
        guard hasServer else {
            deferredLink = URL(string: "colletta:/" + path)
            return
        }
        if let link = link(to: path) { open(link) }
    }

    public func show(_ place: Place) {
        if stage == .signedIn, place.isForGuestsOnly { return }
        paths[tab, default: []].append(place)
    }

    /// Shows the sign-in, which leads back to the current screen.
    public func askToSignIn() { show(.account(.signIn)) }

    /// Where it is false, the sign-in or the PIN is asked for, and the place appears after that.
    public func mayShow(_ place: Place) -> Bool {
        switch stage {
        case .signedIn: true
        case .locked: place.isOpenWhileLocked
        default: place.isOpenToGuests
        }
    }

    public func link(to path: String) -> URL? { URL(string: path, relativeTo: client.server)?.absoluteURL }

    /// From now on, calls see what the share link with this key opens.
    func hold(shareKey: String) { client.shareKey = shareKey }

    func isOwn(_ link: URL) -> Bool {
        link.host()?.lowercased() == client.server.host()?.lowercased() && link.port == client.server.port
    }

    /// Leaves the current screen, for another or for the one before.
    func leave(for place: Place? = nil) {
        paths[tab] = (paths[tab] ?? []).dropLast() + [place].compactMap { $0 }
    }

    func openDeferredLink() {
        guard let link = deferredLink else { return }
        deferredLink = nil
        open(link)
    }

    private var hasServer: Bool { stage == .signedIn || stage == .signedOut || stage == .locked }
}
