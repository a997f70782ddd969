import CollettaAPI
import Foundation
import Observation

/// Fetches a donation receipt's PDF, to be saved, printed or sent on.
@MainActor @Observable public final class DonationReceiptModel {
    public let file: Resource<Data>

    public init(_ app: AppModel, id: ID<DonationReceipt>, key: String?) {
        file = Resource(app) { try await app.send(GetDonationReceiptFile(id: id, key: key)).content }
    }
}
