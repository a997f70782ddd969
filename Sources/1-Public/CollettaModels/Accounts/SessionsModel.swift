import CollettaAPI
import Observation

/// Where the member is signed in.
@MainActor @Observable public final class SessionsModel {
    public let sessions: PagedList<Session>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        sessions = PagedList(app) { ListSessions() }
        action = Action(app)
    }

    /// Such as "Firefox · Linux".
    public func name(of session: Session) -> String {
        UserAgent(session.userAgent).name ?? app.t("Unknown device")
    }

    public func end(_ session: Session) async {
        if await action.send(EndSession(id: session.id)) != nil { sessions.remove { $0.id == session.id } }
    }

    public func endOthers() async {
        if await action.send(EndOtherSessions()) != nil { await sessions.load() }
    }
}
