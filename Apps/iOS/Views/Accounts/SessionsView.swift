import CollettaAPI
import CollettaModels
import SwiftUI

struct SessionsView: View {
    let model: SessionsModel

    @Environment(AppModel.self) private var app

    var body: some View {
        List {
            Section { PagedRows(list: model.sessions, isEndless: false) { row($0) } }
            RiskyButton(
                app.t("Sign out everywhere else"),
                warning: app.t("This signs you out everywhere else, and other apps must be activated anew.")
            ) { await model.endOthers() }
        }
        .page(app.t("Sign-ins"))
        .reporting(model.action)
        .task { await model.sessions.load() }
        .refreshable { await model.sessions.load() }
    }

    private func row(_ session: Session) -> some View {
        let name = model.name(of: session)
        let lastUse = app.t("Last used on \(app.t.date(session.lastUsedAt))")
        return RecordRow(title: name, details: [session.address, lastUse]) {
            if session.isCurrent {
                Note(app.t("This one"), tone: .good)
            } else {
                RiskyButton(app.t("Sign out"), warning: name) { await model.end(session) }
            }
        }
    }
}
