import Addresses
import CollettaAPI
import Markup
import Networking

final class BankLinesPage: Screen, Routed {
    static func routes(_ routes: inout Routes<BankLinesPage>) { routes.page(.officeLines) }

    func show() async throws -> HTTPResponse {
        let showsAll = visit.query["show"] == "all"
        let lines = try await send(ListBankLines(waiting: !showsAll, cursor: cursor))
        let filter = segments(
            t("Show"),
            [
                (t("Waiting"), Link.officeLines, !showsAll),
                (t("All"), Link.officeLines.with(["show": "all"]), showsAll),
            ])
        let cells = lines.items.map { line -> [HTML] in
            [
                "\(link(title(name: line.name, text: line.text), to: .officeLine(line.id)))\(small: line.name == nil ? nil : line.text)",
                "<time>\(t.spell(line.day))</time>",
                stateBadge(of: line), signed(line.amount),
            ]
        }
        let upload = button(t("Upload a bank statement"), to: .officeStatements)
        let list =
            cells.isEmpty
            ? empty(.check, t("Nothing is waiting"), t("Lines without a known reference would be listed here."), upload)
            : table([t("Who"), t("Date"), t("State"), t("Amount")], amountColumns: 3...3, cells)
        return office(.lines, "\(actions([filter]))\(list)\(more(lines.next))")
    }
}

extension Screen {
    /// Of a bank line.
    func title(name: String?, text: String) -> String { name ?? text.nonEmpty ?? t("No name") }

    func stateBadge(of line: BankLine) -> HTML {
        switch line.state {
        case .unmatched where line.isPaidTwice == true: badge(t("Paid twice?"), .error)
        case .undone: badge(t("Undone"))
        case .unmatched: badge(t("Unmatched"), .warning)
        case .assigned: badge(t("Assigned"), .success)
        case .doubtful where line.resembles == nil: badge(t("In doubt"), .warning)
        case .doubtful: badge(t("Perhaps a repeat"), .warning)
        case .duplicate: badge(t("A repeat"))
        case .replaced: badge(t("Replaced by its parts"))
        }
    }
}
