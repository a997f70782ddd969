import CollettaAPI
import Observation

@MainActor @Observable public final class CardsModel {
    public let selection: CardSelection
    public let cards: PagedList<Card>

    private let app: AppModel
    private var ownsOrganisation = false

    public init(_ app: AppModel, of selection: CardSelection = .own) {
        self.app = app
        self.selection = selection
        cards = PagedList(app) { ListCards(organisation: selection.organisationID, group: selection.groupID) }
    }

    public var mayAdd: Bool { app.installation?.offers(.cards) == true && (selection == .own || ownsOrganisation) }

    public func load() async {
        await cards.load()
        guard let id = selection.organisationID else { return }
        if let organisation = try? await app.send(GetOrganisation(id: id)) { ownsOrganisation = organisation.isOwner }
    }
}
