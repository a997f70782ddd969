import CollettaAPI
import Observation

@MainActor @Observable public final class InboxModel {
    public let notices: PagedList<Notice>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        notices = PagedList(app) { ListNotifications() }
        action = Action(app)
    }

    public func open(_ notice: Notice) async {
        app.open(path: notice.path)
        if let read = await action.send(ReadNotification(id: notice.id)) {
            notices.replace(where: { $0.id == notice.id }, with: read)
        }
        await app.refresh()
    }

    public func hide(_ notice: Notice) async {
        if await action.send(HideNotification(id: notice.id)) != nil { notices.remove { $0.id == notice.id } }
        await app.refresh()
    }

    public func readAll() async {
        await action.send(ReadAllNotifications())
        await notices.load()
        await app.refresh()
    }
}
