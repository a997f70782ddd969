import Club
import CollettaAPI
import Formats

/// A movement, and the report that told of it. It is a class, so that a long file's lines are held only once.
final class ReportedLine: Sendable, Equatable {
    let movement: Movement
    let source: Statement.Source
    let reportID: String?

    init(movement: Movement, source: Statement.Source, reportID: String?) {
        self.movement = movement
        self.source = source
        self.reportID = reportID
    }

    static func == (left: ReportedLine, right: ReportedLine) -> Bool {
        left.movement == right.movement && left.source == right.source && left.reportID == right.reportID
    }

    var day: Day { movement.day }
    var minor: Int { movement.amount.minor }

    /// Everywhere that a payer's reference may stand.
    var searchedText: String { movement.text + " or " + (movement.endToEndID ?? "") }
    var references: [PaymentReference] { PaymentReference.found(in: searchedText) }
    var namesStripe: Bool { SearchText.words((movement.name ?? "") + " " + movement.text).contains("stripe") }
    var payer: Payer { Payer(name: movement.name, account: movement.account) }

    var iban: String? { movement.account.flatMap(IBAN.init)?.description }

    func dated(_ day: Day) -> ReportedLine {
        var moved = movement
        moved.day = day
        return ReportedLine(movement: moved, source: source, reportID: reportID)
    }
}
