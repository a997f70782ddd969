import CollettaAPI
import Observation

@MainActor @Observable public final class MissingReceiptsModel {
    public let missing: PagedList<CardAuthorization>
    public let lost: PagedList<CardAuthorization>

    public init(_ app: AppModel, of cards: CardSelection) {
        missing = PagedList(app) {
            ListMissingReceipts(card: cards.cardID, group: cards.groupID, organisation: cards.organisationID)
        }
        lost = PagedList(app) {
            ListMissingReceipts(
                card: cards.cardID, group: cards.groupID, organisation: cards.organisationID, isLost: true)
        }
    }

    public func load() async {
        await missing.load()
        await lost.load()
    }
}
