import CollettaAPI
import Foundation

/// What the bank reports about one account over one period.
package struct Statement: Sendable, Hashable {
    /// Which kind of report a line came from. Two kinds may know the same money by different ids.
    package enum Source: String, Sendable {
        case camt052, camt053, camt054, mt940, mt942, fio, ofx, qif, norma43, coda, gpc
        /// Any table, also a workbook's.
        case csv

        /// Whether it lists everything that was booked on its days.
        package var isComplete: Bool { self != .camt052 && self != .camt054 && self != .mt942 }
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
    /// Banks date it with the statement's first day, or with the last day of the one before.
    package var opening: Balance?
    package var closing: Balance?
    /// The first day of its period, where it names one.
    package var coversFrom: Day?
    /// The last day that the bank has reported in full.
    package var coversThrough: Day?
    package var movements: [Movement]
    /// Which file of an archive it is from.
    package var member = 0
    /// Why its reader could not be sure of having read all of its money, and no other.
    package var doubt: Message?
    /// A number in a table that is probably its account's.
    package var likelyAccount: String?

    package var total: Int { movements.reduce(0) { $0 + $1.amount.minor } }

    /// False if it has both balances, and its lines do not lead from one to the other.
    package var addsUp: Bool {
        guard let opening, let closing else { return true }
        return opening.amount.minor + total == closing.amount.minor
    }

    /// What an operator must accept before it is booked. An interim report may list only what is new since the last.
    package var question: Message? {
        guard source.isComplete, !addsUp, let opening, let closing else { return doubt }
        let expected = Money(minor: opening.amount.minor + total, currency: opening.amount.currency)
        return Message(
            "The statement of \(closing.day) does not add up: its lines lead to \(expected), but it closes with \(closing.amount)."
        )
    }

    mutating func add(_ movement: Movement) throws {
        guard movements.count < Self.maximumMovements else { throw Self.tooLong }
        movements.append(movement)
    }

    /// With the limit on one amount, this keeps any sum over a file from overflowing.
    package static let maximumMovements = 500_000

    static let tooLong = Problem(.unreadableFile, "A file may hold at most \(maximumMovements) lines.")

    /// The date as the bank wrote it, whatever time or offset follows. Near the calendar's ends it can only be a fault.
    static func day(_ text: String) -> Day? {
        Day(String(text.prefix(10))).flatMap { (1900...2999).contains($0.parts.year) ? $0 : nil }
    }

    /// The day in the zone of a time that may have an offset, such as `2026-11-30T23:30:00Z`.
    static func day(_ text: String, in zone: TimeZone?) -> Day? {
        guard let written = day(text) else { return nil }
        guard text.utf8.count > 19, let time = Timestamp(text) else { return written }
        return day(of: time, written: written, isMidnight: text.dropFirst(11).hasPrefix("00:00:00"), in: zone)
    }

    /// Midnight is what banks write where they know only the day.
    static func day(of time: Timestamp, written: Day, isMidnight: Bool, in zone: TimeZone?) -> Day {
        guard let zone, !isMidnight, (1901...2998).contains(written.parts.year) else { return written }
        return time.day(in: zone)
    }

    static let cutShort = Problem(.unreadableFile, "The file is cut short or damaged. Download it again.")

    /// The warning, if there is anything to warn of.
    static func leftOut(unbooked count: Int) -> [Message] {
        let warning = Message(
            "\(count) entry is not booked yet and was left out.|\(count) entries are not booked yet and were left out.")
        return count > 0 ? [warning] : []
    }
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

    static let maximumTextLength = 1000

    /// What banks write where they have no id.
    private static let placeholders: Set = ["NONREF", "NOTPROVIDED", "NOREF", "NOTAVAILABLE", "NA", "NONE", "UNKNOWN"]

    static func identifier(_ text: String?) -> String? {
        guard let text = text?.cut(toScalars: 70) else { return nil }
        let squeezed = text.squeezed
        return placeholders.contains(squeezed) || squeezed.allSatisfy({ $0 == "0" }) ? nil : text
    }

    /// Banks often repeat a text in several fields.
    static func text(joining pieces: [String]) -> String {
        var seen: Set<String> = []
        return pieces.filter { seen.insert($0).inserted }.joined(separator: " ").oneLine.cut(
            toScalars: maximumTextLength)
    }
}
