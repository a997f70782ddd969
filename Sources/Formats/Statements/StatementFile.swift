import CollettaAPI
import Foundation

/// A file from a bank, in the same terms whatever its format.
package struct StatementFile: Sendable {
    package enum Format: String, Codable, Sendable {
        case camt
    }

    package var format: Format
    package var statements: [Statement]
    package var warnings: [Message]

    /// Tells the format by the content. Throws a `Problem` that says why a file cannot be read.
    package init(reading data: Data) throws {
        let start = data.prefix(4096).first { $0 > 0x20 && $0 < 0x7F }
        guard start == UInt8(ascii: "<") else {
            throw Problem(.unreadableFile, "This is not a camt.052, camt.053 or camt.054 statement in XML.")
        }
        format = .camt
        (statements, warnings) = try CamtReader.read(data)
        warnings += Self.balanceWarnings(statements)
    }

    /// Edited and anonymised files often do not add up, so these never refuse a file.
    private static func balanceWarnings(_ statements: [Statement]) -> [Message] {
        var warnings: [Message] = []
        var previousClosing: [String?: Statement.Balance] = [:]
        for statement in statements {
            if let opening = statement.opening, let previous = previousClosing[statement.account],
                opening.amount.currency == previous.amount.currency, opening.amount != previous.amount,
                previous.day <= opening.day
            {
                warnings.append(
                    Message(
                        "A statement seems to be missing from the file: one ends with \(previous.amount) on \(previous.day), and the next starts with \(opening.amount)."
                    ))
            }
            previousClosing[statement.account] = statement.closing
            guard let opening = statement.opening, let closing = statement.closing else { continue }
            var expected = opening.amount
            expected.minor += statement.movements.reduce(0) { $0 + $1.amount.minor }
            if expected != closing.amount {
                warnings.append(
                    Message(
                        "The statement of \(closing.day) does not add up: its lines lead to \(expected), but it closes with \(closing.amount)."
                    ))
            }
        }
        return warnings
    }
}

/// What the bank reports about one account over one period.
package struct Statement: Sendable, Hashable {
    /// Which kind of report a line came from. Two kinds may know the same money by different ids.
    package enum Source: String, Sendable {
        case camt052, camt053, camt054
    }

    package struct Balance: Sendable, Hashable {
        package var amount: Money
        package var day: Day
    }

    package var source: Source
    package var id: String?
    /// An IBAN or a domestic number, as the bank spells it.
    package var account: String?
    package var currency: Currency?
    package var opening: Balance?
    package var closing: Balance?
    /// The last day that the bank has reported in full.
    package var coversThrough: Day?
    package var movements: [Movement]

    /// With the limit on one amount, this keeps any sum over a file from overflowing.
    package static let maximumMovements = 500_000
}

/// Money that the bank has booked.
package struct Movement: Sendable, Hashable, Encodable {
    package var day: Day
    /// Below zero when money left the account.
    package var amount: Money
    /// The bank's id for this payment.
    package var bankID: String?
    /// The bank's id for the entry that holds it, which the parts of a batch share.
    package var entryID: String?
    /// For a part of a batch: the whole batch's amount in minor units.
    package var batchTotal: Int?
    /// Whether it is the total of several payments that the file does not list.
    package var isUnsplitBatch: Bool
    package var isReversal: Bool
    /// The other party.
    package var name: String?
    package var account: String?
    /// The payer's own id for the payment, where Czech banks put the variable symbol.
    package var endToEndID: String?
    /// The payer's references and message, or else the bank's description.
    package var text: String

    package init(
        day: Day, amount: Money, bankID: String? = nil, entryID: String? = nil, batchTotal: Int? = nil,
        isUnsplitBatch: Bool = false, isReversal: Bool = false, name: String? = nil, account: String? = nil,
        endToEndID: String? = nil, text: String = ""
    ) {
        self.day = day
        self.amount = amount
        self.bankID = bankID
        self.entryID = entryID
        self.batchTotal = batchTotal
        self.isUnsplitBatch = isUnsplitBatch
        self.isReversal = isReversal
        self.name = name
        self.account = account
        self.endToEndID = endToEndID
        self.text = text
    }
}
