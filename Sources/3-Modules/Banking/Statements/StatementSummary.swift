import CollettaAPI
import Formats
import Giving

/// What an import would do, or has done so far. It is stored with the import as JSON.
struct StatementSummary: Codable, Sendable {
    struct Line: Codable {
        var line: StatementImport.Line
        /// Its name is looked up when it is read, so that a deleted pot's title is kept nowhere.
        var target: Target?
    }

    var tallies: [StatementImport.Tally] = []
    var newLines: [Line] = []
    var skippedLines: [Line] = []
    var warnings: [Message] = []
    /// Once it is confirmed: those that the operator accepted.
    var questions: [Message]?
    var table: TableSummary?
    var encoding: String?
    /// The fingerprints of the tables whose layout was chosen for this import. Confirming it remembers those alone.
    var answeredTables: Set<String>?
    /// Of the new lines. A tally nets the two.
    var credits: Int?
    var debits: Int?
    /// The club's other accounts that its file has statements of.
    var otherAccounts: [ID<ClubAccount>]?
    /// Whether its file has accounts that are not the club's, so that nobody may download it.
    var tellsOfOthers: Bool?
    /// The earliest day of a new line.
    var firstDay: Day?

    static let shownLines = 200

    func count(of verdict: StatementImport.Verdict) -> Int { tallies.first { $0.verdict == verdict }?.count ?? 0 }

    mutating func add(_ reported: ReportedLine, _ routing: Routing) {
        let movement = reported.movement
        let verdict = routing.verdict
        if let index = tallies.firstIndex(where: { $0.verdict == verdict }) {
            tallies[index].count += 1
            tallies[index].total.minor += movement.amount.minor
        } else {
            tallies.append(StatementImport.Tally(verdict: verdict, count: 1, total: movement.amount))
        }
        let isSkipped = verdict == .alreadyBooked || verdict == .beforeStartDate
        if !isSkipped {
            firstDay = min(firstDay ?? movement.day, movement.day)
            credits = (credits ?? 0) + max(reported.minor, 0)
            debits = (debits ?? 0) + max(-reported.minor, 0)
        }
        guard newLines.count + (isSkipped ? skippedLines.count : 0) < Self.shownLines else { return }
        let line = Line(
            line: .init(
                day: movement.day, amount: movement.amount, name: movement.name,
                text: movement.text.cut(toScalars: 140), verdict: verdict),
            target: routing.pot.map { Payee.pot($0.id).target } ?? routing.target)
        if isSkipped { skippedLines.append(line) } else { newLines.append(line) }
    }
}
