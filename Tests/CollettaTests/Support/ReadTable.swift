import CollettaAPI
import Formats
import Foundation

/// What comes of reading some rows as a CSV file.
struct ReadTable {
    let file: StatementFile

    init(_ rows: [String], answer: TableLayout? = nil) throws {
        let text = rows.joined(separator: "\r\n") + "\r\n"
        file = try StatementFile(reading: Data(text.utf8), hints: StatementFile.Hints(layout: answer))
    }

    var movements: [Movement] { file.statements.flatMap(\.movements) }
    var amounts: [Int] { movements.map(\.amount.minor) }
    var days: [String] { movements.map(\.day.description) }
    var texts: [String] { movements.map(\.text) }
    /// `XXX` where the file names none.
    var currencies: Set<String> { Set(movements.map(\.amount.currency.description)) }

    /// All that a person is told beside the payments: what was assumed, left out or does not add up.
    var remarks: [String] {
        var messages: [Message] = []
        if let question = file.table?.question { messages.append(question) }
        messages += file.warnings
        messages += file.statements.compactMap(\.question)
        return messages.map(\.description)
    }

    /// Why the rows are refused. It is empty if they are not.
    static func refusal(of rows: [String]) throws -> String {
        do {
            _ = try ReadTable(rows)
            return ""
        } catch let problem as Problem {
            return problem.message.description
        }
    }

    /// What must be answered before the rows have any reading. Nil if they have one.
    static func question(about rows: [String], answer: TableLayout? = nil) throws -> TableSummary? {
        do {
            _ = try ReadTable(rows, answer: answer)
            return nil
        } catch let unclear as UnclearTable {
            return unclear.summary
        }
    }
}
