import CollettaModels
import SwiftUI

/// The way in: the site's address, the PIN or the password.
struct EntryView: View {
    /// As the first screen, it also leads to what needs no sign-in.
    var offersMore = false

    @Environment(AppModel.self) private var app

    var body: some View {
        switch app.stage {
        case .needsServer: Keep(WelcomeModel(app)) { ServerView(model: $0) }
        case .locked: Keep(UnlockModel(app)) { UnlockView(model: $0, asksAtOnce: !offersMore || isInSight) }
        default: Keep(WelcomeModel(app)) { WelcomeView(model: $0, offersMore: offersMore) }
        }
    }

    /// The first screen may lie under one that a link has opened.
    private var isInSight: Bool { app.paths[app.tab, default: []].isEmpty }
}
