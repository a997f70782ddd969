import CollettaAPI
import Foundation
import Languages

extension AppModel {
    /// Nil for a field that is left empty.
    func amountIfTyped(_ text: String, field: String) throws -> Money? {
        guard !text.oneLine.isEmpty else { return nil }
        return try amount(text, field: field)
    }

    /// What an amount's field starts with.
    func fieldText(of amount: Money?) -> String { amount.map { t.language.typed($0) } ?? "" }

    func wholeNumber(_ text: String, field: String) throws -> Int {
        guard let number = Int(text.oneLine) else { throw Problem.invalid(field, "Expected a whole number.") }
        return number
    }
}

/// The labelled values that are present.
func knownFacts(_ lines: [(String, String?)]) -> [(label: String, value: String)] {
    lines.compactMap { label, value in value.map { (label, $0) } }
}
