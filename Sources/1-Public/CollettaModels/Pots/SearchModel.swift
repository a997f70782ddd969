import CollettaAPI
import Observation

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
