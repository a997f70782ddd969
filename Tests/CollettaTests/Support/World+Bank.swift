import CollettaAPI
import Formats
import Foundation
import Testing

@testable import Kernel

extension World {
    static let payer = "DE02120300000000202051"

    func line(
        _ minor: Int, _ text: String, id: String? = nil, day: Day? = nil, from account: String? = World.payer,
        isReversal: Bool = false
    ) -> Movement {
        Movement(
            day: day ?? today, amount: cents(minor), bankID: id, isReversal: isReversal, name: "A payer",
            account: account, text: text)
    }

    func statement(_ lines: [Movement], opening: Int? = nil, through day: Day? = nil) async throws -> Data {
        let bank = try await #require(treasurer(ListBankAccounts()).items.first).balance
        return CamtWriter.statement(
            id: UUID().uuidString, account: try #require(IBAN(Self.iban)), opening: opening.map(cents) ?? bank,
            day: day ?? today, movements: lines)
    }

    @discardableResult
    func book(_ file: Data) async throws -> StatementImport {
        let preview = try await treasurer(UploadStatement(file: file))
        try await treasurer(ConfirmStatement(id: preview.id))
        let booked = try await treasurer(GetStatement(id: preview.id))
        #expect(preview.tallies == booked.tallies, "The preview promised something else")
        await dispatcher.runDueJobs()
        return booked
    }

    @discardableResult
    func book(_ lines: Movement...) async throws -> StatementImport {
        try await book(statement(lines))
    }

    func lastLine() async throws -> BankLine {
        try await treasurer(GetBankLine(id: #require(try await treasurer(ListBankLines()).items.first).id))
    }

    @discardableResult
    func assign(
        _ line: BankLine, to kind: Destination.Kind, _ id: (any CustomStringConvertible)? = nil, minor: Int? = nil
    ) async throws -> BankLine {
        try await treasurer(
            AssignBankLine(
                id: line.id, destination: Destination(kind: kind, id: id?.description), amount: minor.map(cents)))
    }
}

extension Caller {
    /// To their own account, which is saved first.
    @discardableResult
    func payout(_ minor: Int, from pot: ID<Pot>? = nil, purpose: String = "Oars") async throws -> Payout {
        try await self(SaveAccount(account: "DE02500105170137075030", holder: "An owner"))
        return try await self(RequestPayout(amount: cents(minor), purpose: purpose, pot: pot))
    }
}

extension StatementImport {
    var counts: [Verdict: Int] { Dictionary(uniqueKeysWithValues: tallies.map { ($0.verdict, $0.count) }) }
}

/// Small camt files, spelt by hand so that they owe nothing to the project's own writer.
enum Camt {
    static func file(
        kind: Int = 53, id: String = "S1", account: String = World.iban, head: String = "", _ entries: String...
    ) -> Data {
        let (outer, inner) = [52: ("AcctRpt", "Rpt"), 54: ("DbtCdtNtfctn", "Ntfctn")][kind] ?? ("Stmt", "Stmt")
        return Data(
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.0\(kind).001.08"><BkToCstmr\(outer)><\(inner)><Id>\(id)</Id>
            <Acct><Id><IBAN>\(account)</IBAN></Id></Acct>\(head)\(entries.joined(separator: "\n"))
            </\(inner)></BkToCstmr\(outer)></Document>
            """.utf8)
    }

    static func entry(
        _ amount: String, id: String? = nil, day: String = "2027-01-04", currency: String = "EUR",
        status: String = "<Cd>BOOK</Cd>",
        extra: String = "", _ details: String...
    ) -> String {
        """
        <Ntry>\(signed(amount, currency))<Sts>\(status)</Sts><BookgDt><Dt>\(day)</Dt></BookgDt>\
        \(id.map { "<AcctSvcrRef>\($0)</AcctSvcrRef>" } ?? "")<NtryDtls>\(details.joined())</NtryDtls>\(extra)</Ntry>
        """
    }

    static func detail(
        _ amount: String? = nil, _ text: String, id: String? = nil, name: String? = nil, currency: String = "EUR"
    ) -> String {
        """
        <TxDtls>\(id.map { "<Refs><AcctSvcrRef>\($0)</AcctSvcrRef></Refs>" } ?? "")\(amount.map { signed($0, currency) } ?? "")\
        \(name.map { "<RltdPties><Dbtr><Pty><Nm>\($0)</Nm></Pty></Dbtr></RltdPties>" } ?? "")<RmtInf><Ustrd>\(text)</Ustrd></RmtInf></TxDtls>
        """
    }

    static func batch(of count: Int) -> String { "<Btch><NbOfTxs>\(count)</NbOfTxs></Btch>" }

    private static func signed(_ amount: String, _ currency: String) -> String {
        #"<Amt Ccy="\#(currency)">\#(amount.trimmingPrefix("-"))</Amt><CdtDbtInd>\#(amount.hasPrefix("-") ? "DBIT" : "CRDT")</CdtDbtInd>"#
    }
}
