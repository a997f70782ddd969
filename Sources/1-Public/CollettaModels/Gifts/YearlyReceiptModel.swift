import CollettaAPI
import Observation

/// The sum of a year's gifts.
@MainActor @Observable public final class YearlyReceiptModel {
    public let year: Int
    public let receipt: Resource<YearlyReceipt>

    public init(_ app: AppModel, year: Int) {
        self.year = year
        receipt = Resource(app) { try await app.send(GetYearlyReceipt(year: year)) }
    }
}
