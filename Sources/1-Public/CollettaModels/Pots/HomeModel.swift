import CollettaAPI
import Observation

@MainActor @Observable public final class HomeModel {
    /// The view loads again when it changes.
    public var sort = ListPots.Sort.newest
    @ObservationIgnored public private(set) lazy var campaigns = PagedList(app) { [weak self] in
        ListPots(kind: .campaign, sort: self?.sort)
    }
    /// Those of friends, the nearest first.
    public private(set) var birthdays: [ComingBirthday] = []

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
    }

    public var offersWishes: Bool { app.me != nil && app.installation?.offers(.wishes) == true }

    public func load() async {
        await campaigns.load()
        guard offersWishes, let coming = try? await app.send(ListBirthdays()) else { return }
        birthdays = Array(coming.items.prefix(5))
    }
}
