import CollettaAPI
import Foundation
import Observation

/// The photo or PDF that backs a payment, a claim or a payout.
@MainActor @Observable public final class TillReceiptModel {
    public let file: Resource<Download>

    public init(_ app: AppModel, id: ID<Receipt>) {
        file = Resource(app) { try await app.send(GetReceipt(id: id)) }
    }
}

extension AppModel {
    /// An upright JPEG. Nil for a PDF.
    public func preview(of receipt: ID<Receipt>) async -> Data? {
        try? await send(GetReceiptPicture(id: receipt)).content
    }
}
