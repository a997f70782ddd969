import CollettaAPI
import Observation

/// Making and voiding the printed table of codes.
@MainActor @Observable public final class GridCardModel {
    /// The new card, which the server shows only once.
    public private(set) var card: GridCard?
    public let protection: Resource<Protection>
    public let action: Action

    public init(_ app: AppModel) {
        action = Action(app)
        protection = Resource(app) { try await app.send(GetProtection()) }
    }

    public var hasCard: Bool { protection.value?.gridCardPrintedAt != nil }

    /// The new card in columns of equal width, lettered and numbered, to show and to print.
    public var table: String? {
        guard let rows = card?.rows else { return nil }
        let letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".prefix(rows.first?.count ?? 0).map { " \($0) " }
        let heading = ([" "] + letters).joined(separator: " ")
        let lines = rows.enumerated().map { index, cells in ([String(index + 1)] + cells).joined(separator: " ") }
        return ([heading] + lines).joined(separator: "\n")
    }

    public func make() async {
        guard let made = await action.send(CreateGridCard()) else { return }
        card = made
        await protection.load()
    }

    public func remove() async {
        guard await action.send(RemoveGridCard()) != nil else { return }
        card = nil
        await protection.load()
    }
}
