import CollettaAPI
import Observation

/// Picks a member by face and name. Friends are offered until something is typed.
@MainActor @Observable public final class PersonChoice {
    public var text = ""
    public var chosen: Person?
    public private(set) var candidates: [Person] = []
    public private(set) var failure: Failure?

    private let app: AppModel

    init(_ app: AppModel) {
        self.app = app
    }

    /// For each change of the text.
    public func search() async {
        let typed = text
        guard await pauseForTyping() else { return }
        do {
            let found = try await people(matching: typed.oneLine.nonEmpty)
            guard typed == text else { return }
            candidates = found.filter { $0.id != app.me?.id }
            failure = nil
        } catch {
            if !Task.isCancelled { failure = Failure(error, app.t) }
        }
    }

    func choose(username: String) async {
        guard let profile = try? await app.send(GetProfile(username: username)) else { return }
        chosen = Person(id: profile.id, username: profile.username, name: profile.name, photo: profile.photo)
    }

    private func people(matching query: String?) async throws -> [Person] {
        guard let query else { return try await app.send(ListFriends(limit: 6)).items }
        return try await app.send(SearchPeople(q: query, limit: 6)).items
    }
}
