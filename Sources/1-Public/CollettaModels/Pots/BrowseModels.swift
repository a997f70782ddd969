import CollettaAPI
import Observation

@MainActor @Observable public final class HomeModel {
    /// The view loads again when it changes.
    public var sort = ListPots.Sort.newest
    @ObservationIgnored public private(set) lazy var campaigns = PagedList(app) { [weak self] in
        ListPots(kind: .campaign, sort: self?.sort)
    }

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
    }
}

@MainActor @Observable public final class SearchModel {
    public var text = ""
    @ObservationIgnored public private(set) lazy var campaigns = PagedList(app) { [weak self] in
        self?.query.map { ListPots(kind: .campaign, q: $0) }
    }
    @ObservationIgnored public private(set) lazy var people = PagedList(app) { [weak self] in
        self?.query.map { SearchPeople(q: $0) }
    }

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
    }

    /// Nil while nothing is typed.
    public var phase: Phase? {
        query.map { _ in campaigns.phase == .empty ? people.phase : campaigns.phase }
    }

    /// For each change of the text. It waits a moment first, so that a task which the next letter cancels asks nothing.
    public func search() async {
        guard await pauseForTyping() else { return }
        await campaigns.load()
        await people.load()
    }

    private var query: String? { text.oneLine.nonEmpty }
}

@MainActor @Observable public final class SavedModel {
    public let pots: PagedList<Pot>
    public let action: Action

    public init(_ app: AppModel) {
        pots = PagedList(app) { ListBookmarks() }
        action = Action(app)
    }

    public func remove(_ pot: Pot) async {
        if await action.send(RemoveBookmark(id: pot.id)) != nil { pots.remove { $0.id == pot.id } }
    }
}

/// Returns false if the task was cancelled meanwhile.
func pauseForTyping() async -> Bool {
    (try? await Task.sleep(for: .milliseconds(150))) != nil
}
