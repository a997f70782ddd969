import Addresses
import CollettaAPI
import Networking

/// Leads through the lines that need a choice, the latest first, and then to the sure suggestions.
final class NextLinePage: Screen, Routed {
    static func routes(_ routes: inout Routes<NextLinePage>) { routes.page(.officeNextLine) }

    private static let searchedPages = 20

    func show() async throws -> HTTPResponse {
        var last: BankLine?
        if let id: ID<BankLine> = try queried("after") ?? queried("last") { last = try await send(GetBankLine(id: id)) }
        // Only a part of it was assigned.
        if let last, visit.query["last"] != nil, last.state == .unmatched {
            return redirect(to: .officeLine(last.id).with(["flow": "on"]))
        }
        var list = ListBankLines(waiting: true, limit: 50, through: last?.day, suggests: true)
        for _ in 0..<Self.searchedPages {
            let page = try await send(list)
            let next = page.items.first { line in
                line.suggestions.isEmpty && last.map { (line.day, line.id) < ($0.day, $0.id) } != false
            }
            if let next { return onward(to: next) }
            list.cursor = page.next
            if page.next == nil { break }
        }
        let end: Link = try await send(ListSureLines()).items.isEmpty ? .officeLines : .officeSureLines
        return redirect(to: end.with(["assigned": visit.query["assigned"]]))
    }

    private func onward(to line: BankLine) -> HTTPResponse {
        redirect(
            to: .officeLine(line.id).with([
                "flow": "on", "last": visit.query["last"], "assigned": visit.query["assigned"],
            ]))
    }
}

extension Link {
    static let officeNextLine = Link(path: "/office/next-line")
}
