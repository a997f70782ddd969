import CollettaAPI
import Foundation
import Observation

/// A further expense or a journey, as it is typed.
@MainActor @Observable public final class ClaimLineDraft {
    public let id = UUID()
    public let isJourney: Bool
    public var text = ""
    public var amount = ""
    public var kilometres = ""
    public var rate = ""

    init(isJourney: Bool) {
        self.isJourney = isJourney
    }

    init(_ line: ClaimLine, _ app: AppModel) {
        isJourney = line.kilometres != nil
        text = line.text
        amount = line.kilometres == nil ? app.fieldText(of: line.amount) : ""
        kilometres = line.kilometres.map { String($0) } ?? ""
        rate = app.fieldText(of: line.rate)
    }

    var isBlank: Bool { (text + amount + kilometres).oneLine.isEmpty }

    /// A journey that says nothing else is named after the claim's purpose.
    func line(at index: Int, purpose: String, _ app: AppModel) throws -> ClaimLine {
        let field = "lines.\(index)."
        guard isJourney else { return ClaimLine(text: text, amount: try app.amount(amount, field: field + "amount")) }
        let distance = try app.wholeNumber(kilometres, field: field + "kilometres")
        let price = try app.amountIfTyped(rate, field: field + "rate")
        return ClaimLine(text: text.oneLine.nonEmpty ?? purpose, kilometres: distance, rate: price)
    }
}
