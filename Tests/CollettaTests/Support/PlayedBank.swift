import CollettaAPI
import Foundation

/// A bank with a true history of its own, which it reports as well or as badly as real banks do.
///
/// It writes its files by hand, so that they owe nothing to the project's own writer.
struct PlayedBank {
    struct Payment {
        var id: Int
        var day: Day
        var minor: Int
        /// Only equal payments on one day or the next have the same payer.
        var payer: String
        var iban: String
        var text: String
    }

    enum Format: CaseIterable {
        case camt053, camt054, mt940, ofx, csv
    }

    struct Report {
        var format: Format
        var days: ClosedRange<Day>
        var hasBalances = true
        var renumbers = false
        var redates = false
        var showsPending = false
    }

    static let firstDay = Day(daysSince1970: 20_819)
    static let lastDay = firstDay.adding(days: 69)
    static let openingBalance = 50_000

    private(set) var history: [Payment] = []
    var random: SeededGenerator
    private var downloads = 0

    /// Many amounts are equal, since people give round sums.
    init(seed: UInt64, references: [String]) {
        random = SeededGenerator(state: seed)
        let firstNames = ["Ada", "Ben", "Cleo", "Dario", "Edith", "Farid", "Greta", "Hugo"]
        let lastNames = ["Voss", "Korte", "Marsh", "Lindt", "Okoro", "Petrak"]
        let payers = firstNames.flatMap { first in lastNames.map { "\(first) \($0)" } }.shuffled(using: &random)
        for (index, payer) in payers.prefix(30).enumerated() {
            let isDebit = random.oneIn(4)
            let size = random.oneIn(2) ? random.pick([1000, 2500, 4000]) : random.number(101...9999)
            var day = Self.firstDay.adding(days: random.number(3...63))
            let text = isDebit ? "Invoice \(index)" : random.pick(references + ["Thank you"])
            for _ in 0..<(random.oneIn(4) ? 2 : 1) {
                history.append(
                    Payment(
                        id: history.count, day: day, minor: isDebit ? -size : size, payer: payer,
                        iban: Self.iban(index), text: text))
                day = day.adding(days: random.pick([0, 1]))
            }
        }
        history.sort { $0.day < $1.day }
    }

    func balance(endOf day: Day) -> Int { Self.balance(of: history, endOf: day) }

    mutating func file(_ report: Report) -> Data {
        downloads += 1
        var dated = history
        for index in dated.indices where report.redates && random.oneIn(3) {
            dated[index].day = dated[index].day.adding(days: random.pick([-2, -1, 1, 2]))
        }
        dated.sort { $0.day < $1.day }
        var lines = dated.filter { report.days.contains($0.day) }
        if report.renumbers {
            // Either places in the file, which other payments had in the last one, or ids never seen before.
            let base = random.pick([0, 1000 * downloads])
            for index in lines.indices { lines[index].id = base + index }
        }
        // One of them never arrives.
        var pending = Array(dated.filter { $0.day > report.days.upperBound }.prefix(2))
        pending += history.prefix(1).map {
            Payment(id: 999, day: $0.day, minor: 7700, payer: "Ida Never", iban: $0.iban, text: $0.text)
        }
        for index in pending.indices { pending[index].day = report.days.upperBound }

        let opening = Self.balance(of: dated, endOf: report.days.lowerBound.adding(days: -1))
        let content = Content(
            number: downloads, days: report.days, opening: report.hasBalances ? opening : nil, lines: lines,
            pending: report.showsPending ? pending : [])
        let text =
            switch report.format {
            case .camt053: content.camt(isNotification: false)
            case .camt054: content.camt(isNotification: true)
            case .mt940: content.mt940
            case .ofx: content.ofx
            case .csv: content.csv(namesPayers: random.oneIn(2), isNewestFirst: random.oneIn(2))
            }
        return Data(text.utf8)
    }

    private static func balance(of payments: [Payment], endOf day: Day) -> Int {
        payments.filter { $0.day <= day }.reduce(openingBalance) { $0 + $1.minor }
    }

    private static func iban(_ number: Int) -> String {
        let body = "50010517" + String(1_000_000_000 + number)
        let remainder = (body + "131400").reduce(0) { ($0 * 10 + ($1.wholeNumberValue ?? 0)) % 97 }
        return "DE" + String(String(198 - remainder).suffix(2)) + body
    }
}

private struct Content {
    let number: Int
    let days: ClosedRange<Day>
    /// Nil in a file without balances.
    let opening: Int?
    let lines: [PlayedBank.Payment]
    let pending: [PlayedBank.Payment]

    private var closing: Int? { opening.map { lines.reduce($0) { $0 + $1.minor } } }

    func camt(isNotification: Bool) -> String {
        func amount(_ minor: Int) -> String {
            #"<Amt Ccy="EUR">\#(cents(abs(minor)).decimal)</Amt><CdtDbtInd>\#(minor < 0 ? "DBIT" : "CRDT")</CdtDbtInd>"#
        }
        func balance(_ code: String, _ minor: Int?, _ day: Day) -> String {
            minor.map {
                "<Bal><Tp><CdOrPrtry><Cd>\(code)</Cd></CdOrPrtry></Tp>\(amount($0))<Dt><Dt>\(day)</Dt></Dt></Bal>"
            } ?? ""
        }
        func entry(_ line: PlayedBank.Payment, status: String) -> String {
            let role = line.minor < 0 ? "Cdtr" : "Dbtr"
            return """
                <Ntry>\(amount(line.minor))<Sts>\(status)</Sts><BookgDt><Dt>\(line.day)</Dt></BookgDt>
                <AcctSvcrRef>\(id(line))</AcctSvcrRef><NtryDtls><TxDtls><RltdPties><\(role)><Nm>\(line.payer)</Nm></\(role)>
                <\(role)Acct><Id><IBAN>\(line.iban)</IBAN></Id></\(role)Acct></RltdPties>
                <RmtInf><Ustrd>\(line.text)</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>
                """
        }
        let (outer, inner) = isNotification ? ("DbtCdtNtfctn", "Ntfctn") : ("Stmt", "Stmt")
        let period =
            "<FrToDt><FrDtTm>\(days.lowerBound)T00:00:00</FrDtTm><ToDtTm>\(days.upperBound)T23:59:59</ToDtTm></FrToDt>"
        let head = period + balance("OPBD", opening, days.lowerBound) + balance("CLBD", closing, days.upperBound)
        let entries = lines.map { entry($0, status: "BOOK") } + pending.map { entry($0, status: "PDNG") }
        return """
            <Document><BkToCstmr\(outer)><\(inner)><Id>R\(number)</Id><Acct><Id><IBAN>\(World.iban)</IBAN></Id></Acct>
            \(isNotification ? "" : head)\(entries.joined())</\(inner)></BkToCstmr\(outer)></Document>
            """
    }

    /// Without balances it is an MT942.
    var mt940: String {
        func amount(_ minor: Int) -> String { cents(abs(minor)).decimal.replacing(".", with: ",") }
        func date(_ day: Day) -> Substring { digits(day).dropFirst(2) }
        func balance(_ tag: String, _ minor: Int?, _ day: Day) -> [String] {
            minor.map { [":\(tag):\($0 < 0 ? "D" : "C")\(date(day))EUR\(amount($0))"] } ?? []
        }
        func entry(_ line: PlayedBank.Payment, mark: String) -> String {
            ":61:\(date(line.day))\(mark)\(line.minor < 0 ? "D" : "C")\(amount(line.minor))NTRFNONREF//\(id(line))\n"
                + ":86:166?00TRANSFER?20\(line.text)?31\(line.iban)?32\(line.payer.uppercased())"
        }
        let head = [":20:R\(number)", ":25:\(World.iban)"] + (opening == nil ? [":34F:EUR0,"] : [])
        let entries = lines.map { entry($0, mark: "") } + pending.map { entry($0, mark: "E") }
        return
            (head + balance("60F", opening, days.lowerBound.adding(days: -1)) + entries
            + balance("62F", closing, days.upperBound))
            .joined(separator: "\n")
    }

    var ofx: String {
        func entry(_ line: PlayedBank.Payment, type: String) -> String {
            "<STMTTRN><TRNTYPE>\(type)<DTPOSTED>\(digits(line.day))<TRNAMT>\(cents(line.minor).decimal)<FITID>\(id(line))"
                + "<NAME>\(line.payer)<MEMO>\(line.text)</STMTTRN>"
        }
        let entries = lines.map { entry($0, type: "XFER") } + pending.map { entry($0, type: "HOLD") }
        let balance = closing.map {
            "<LEDGERBAL><BALAMT>\(cents($0).decimal)<DTASOF>\(digits(days.upperBound))</LEDGERBAL>"
        }
        return """
            OFXHEADER:100
            <OFX><SONRS><DTSERVER>20270401</SONRS><STMTRS><CURDEF>EUR<BANKACCTFROM><ACCTID>\(World.iban)</BANKACCTFROM>
            <BANKTRANLIST><DTSTART>\(digits(days.lowerBound))<DTEND>\(digits(days.upperBound))235959
            \(entries.joined(separator: "\n"))</BANKTRANLIST>\(balance ?? "")</STMTRS></OFX>
            """
    }

    func csv(namesPayers: Bool, isNewestFirst: Bool) -> String {
        var balance = opening
        func row(_ line: PlayedBank.Payment, status: String) -> String {
            if status == "Booked" { balance = balance.map { $0 + line.minor } }
            let who = namesPayers ? "\(line.payer),\(line.text)" : "\(line.payer) \(line.text)"
            let after = balance.map { "," + (status == "Booked" ? cents($0).decimal : "") } ?? ""
            return "\(line.day),\(who),\(line.minor > 0 ? "+" : "")\(cents(line.minor).decimal),\(status)\(after)"
        }
        let rows = lines.map { row($0, status: "Booked") } + pending.map { row($0, status: "Pending") }
        let header =
            "Date,\(namesPayers ? "Name,Text" : "Description"),Amount,Status\(opening == nil ? "" : ",Balance")"
        return ([header] + (isNewestFirst ? rows.reversed() : rows)).joined(separator: "\n") + "\n"
    }

    private func id(_ line: PlayedBank.Payment) -> String { "B\(1_000_000_000 + line.id)" }
    private func digits(_ day: Day) -> String { day.description.replacing("-", with: "") }
}
