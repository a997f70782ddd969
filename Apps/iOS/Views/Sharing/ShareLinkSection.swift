import CollettaAPI
import CollettaModels
import SwiftUI

/// An owner's link, who can see what it opens, and the way to void it.
struct ShareLinkSection: View {
    let link: URL
    let audience: String
    var mayVoid = true
    let voidLink: Work

    @Environment(AppModel.self) private var app

    var body: some View {
        Section {
            Text(link.absoluteString).aside().textSelection(.enabled)
            ShareLink(app.t("Share"), item: link)
            if mayVoid {
                RiskyButton(
                    app.t("Void this link"),
                    warning: app.t("It stops working for everyone who has it, and you get a new one."), work: voidLink)
            }
        } footer: {
            Text(audience)
        }
    }
}
