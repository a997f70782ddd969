import CollettaAPI
import Foundation

/// Reads ISO 20022 camt.052, .053 and .054, of any version.
final class CamtReader {
    private let zone: TimeZone?
    private var statements: [Statement] = []
    private var movements: [Movement] = []
    private var details: [CamtDetail] = []
    private var movementCount = 0
    private var unbookedCount = 0

    private static let sources: [String: Statement.Source] = ["Rpt": .camt052, "Stmt": .camt053, "Ntfctn": .camt054]

    private init(zone: TimeZone?) {
        self.zone = zone
    }

    static func read(_ text: Data, zone: TimeZone?) throws -> ([Statement], warnings: [Message]) {
        let reader = CamtReader(zone: zone)
        try XMLReader.read(utf8: text, visit: reader.visit)
        guard !reader.statements.isEmpty else {
            throw Problem(.unreadableFile, "This is not a camt.052, camt.053 or camt.054 statement in XML.")
        }
        return (reader.statements, Statement.leftOut(unbooked: reader.unbookedCount))
    }

    private func visit(_ node: XMLNode, ancestors: [XMLNode]) throws -> Bool {
        guard let parent = ancestors.last else { return false }
        if node.name == "TxDtls" {
            details.append(CamtDetail(node))
        } else if node.name == "Ntry", Self.sources[parent.name] != nil {
            let read = try entry(node, in: parent)
            movements += read
            movementCount += read.count
            details = []
        } else if parent.name.hasPrefix("BkToCstmr"), let source = Self.sources[node.name] {
            statements.append(try statement(node, source: source))
            movements = []
        } else {
            return true
        }
        guard max(movementCount, details.count, statements.count) <= Statement.maximumMovements else {
            throw Statement.tooLong
        }
        return false
    }

    private func statement(_ node: XMLNode, source: Statement.Source) throws -> Statement {
        func balance(_ codes: String...) throws -> Statement.Balance? {
            let balances = node.all("Bal")
            for code in codes {
                guard
                    let found = balances.last(where: { ($0["Tp", "CdOrPrtry", "Cd"] ?? $0["Tp", "Cd"])?.text == code }),
                    let day = day(found["Dt"])
                else { continue }
                return Statement.Balance(amount: try Self.signedAmount(of: found, in: node), day: day)
            }
            return nil
        }
        let opening = try balance("OPBD", "PRCD")
        let closing = try balance("CLBD", "ITBD")
        // A period ends at the last second of its last day, or at the midnight after it.
        let end = node["FrToDt", "ToDtTm"]
        let isEndOfDay = end?.text.map { $0.utf8.count <= 10 || $0.dropFirst(11).hasPrefix("23:59") } == true
        let statedEnd = end?.text.flatMap(Statement.day).map { isEndOfDay ? $0 : $0.adding(days: -1) }
        let lastDay = closing?.day ?? statedEnd ?? movements.map(\.day).max()?.adding(days: -1)
        return Statement(
            source: source, id: node["Id"]?.text?.cut(toScalars: 70), account: CamtDetail.account(node["Acct"]),
            currency: Self.currency(of: node) ?? movements.first?.amount.currency
                ?? (closing ?? opening)?.amount.currency,
            opening: opening, closing: closing, coversFrom: day(node["FrToDt", "FrDtTm"]),
            // An intraday report or a notification may be followed by more on the same day.
            coversThrough: source == .camt053 ? lastDay : nil, movements: movements)
    }

    private func entry(_ node: XMLNode, in statement: XMLNode) throws -> [Movement] {
        let status = (node["Sts", "Cd"] ?? node["Sts", "Prtry"] ?? node["Sts"])?.text?.uppercased() ?? "BOOK"
        guard status == "BOOK" || status == "BOOKED" else {
            unbookedCount += 1
            return []
        }
        // A reversal's own indicator already says which way the money went.
        let amount = try Self.signedAmount(of: node, in: statement)
        let date = node["BookgDt"] ?? node["ValDt"] ?? statement["FrToDt", "ToDtTm"] ?? statement["CreDtTm"]
        guard let day = day(date) else {
            throw Problem(.unreadableFile, "The entry on line \(String(node.line)) has no readable booking date.")
        }
        let entryID = Movement.identifier(node["AcctSvcrRef"]?.text)
        let whole = Movement(
            day: day, amount: amount, bankID: entryID, entryID: entryID,
            isReversal: ["true", "1"].contains(node["RvslInd"]?.text?.lowercased()),
            text: node["AddtlNtryInf"]?.text?.cut(toScalars: Movement.maximumTextLength) ?? "")

        let parts = details.compactMap { $0.signedMinor(inEntryOf: amount) }
        if details.count > 1, parts.count == details.count, parts.reduce(0, +) == amount.minor {
            return zip(details, parts).filter { $1 != 0 }.map { detail, minor in
                var part = whole
                part.amount.minor = minor
                part.bankID = nil
                part.batchTotal = amount.minor
                part.text = ""
                return detail.describing(part)
            }
        }
        guard amount.minor != 0 else { return [] }
        let declaredCount = node.all("NtryDtls", "Btch", "NbOfTxs").reduce(0) {
            $0 + min(Int(digits: ($1.text ?? "").utf8) ?? 0, 2)
        }
        guard details.count > 1 || declaredCount > 1 else { return [details.first?.describing(whole) ?? whole] }
        var batch = whole
        batch.isUnsplitBatch = true
        let batchID = (node["NtryDtls", "Btch", "PmtInfId"] ?? node["NtryDtls", "Btch", "MsgId"])?.text
        batch.endToEndID = Movement.identifier(batchID)
        batch.text = ([whole.text] + details.prefix(50).map(\.text)).joined(separator: " | ").oneLine
            .cut(toScalars: Movement.maximumTextLength).trimmingCharacters(in: [" ", "|"])
        return [batch]
    }

    private static func signedAmount(of node: XMLNode, in statement: XMLNode) throws -> Money {
        let line = String(node.line)
        let code = node["Amt"]?.attributes["Ccy"].map(\.squeezed)
        guard let currency = code == nil ? currency(of: statement) : code.flatMap(Currency.init) else {
            throw Problem(.unreadableFile, "The amount near line \(line) has no known currency.")
        }
        let text = node["Amt"]?.text ?? ""
        guard var amount = Money(decimal: text.hasPrefix("+") ? String(text.dropFirst()) : text, currency: currency)
        else {
            throw Problem(
                .unreadableFile,
                "“\(text.cut(toScalars: 30))” near line \(line) is not an amount in \(currency.description) that can be booked."
            )
        }
        switch node["CdtDbtInd"]?.text?.uppercased() {
        case "CRDT": break
        case "DBIT": amount.minor.negate()
        default: throw Problem(.unreadableFile, "The amount near line \(line) is marked as neither credit nor debit.")
        }
        return amount
    }

    private static func currency(of statement: XMLNode) -> Currency? {
        statement["Acct", "Ccy"]?.text.flatMap { Currency($0.squeezed) }
    }

    private func day(_ node: XMLNode?) -> Day? {
        (node?["Dt"] ?? node?["DtTm"] ?? node)?.text.flatMap { Statement.day($0, in: zone) }
    }
}
