import CollettaAPI
import Formats
import Foundation
import Testing

struct CamtTests {
    private func movements(_ file: Data) throws -> [Movement] {
        try StatementFile(reading: file).statements.flatMap(\.movements)
    }
    private func amounts(_ file: Data) throws -> [Int] { try movements(file).map(\.amount.minor) }

    private func edited(_ file: Data, _ change: (String) -> String) -> String {
        change(String(decoding: file, as: UTF8.self))
    }

    @Test(arguments: [52, 53, 54]) func `each container is read`(kind: Int) throws {
        #expect(
            try amounts(
                Camt.file(kind: kind, Camt.entry("1.5"), Camt.entry("-200"), Camt.entry(".05000"), Camt.entry("0.00")))
                == [
                    150, -20_000, 5,
                ])
    }

    @Test func `a batch is split only when its details add up`() throws {
        func split(_ details: String...) throws -> [Int] { try amounts(Camt.file(Camt.entry("30", details.joined()))) }
        let older = #"<TxDtls><AmtDtls><TxAmt><Amt Ccy="EUR">20</Amt></TxAmt></AmtDtls></TxDtls>"#
        #expect(try split(Camt.detail("10", "a"), older) == [1000, 2000])
        #expect(try split(Camt.detail("35", "a"), Camt.detail("-5", "fee")) == [3500, -500])
        #expect(try split(Camt.detail("10", "a"), Camt.detail("19", "b")) == [3000])
        #expect(try split(Camt.detail("30", "a"), Camt.detail(nil, "b")) == [3000])
        #expect(try split(Camt.detail("10", "a"), Camt.detail("20", "b", currency: "USD")) == [3000])
        #expect(try split(Camt.detail("0", "a")) == [3000])
        #expect(try split(Camt.batch(of: .min), Camt.batch(of: .min)) == [3000])
    }

    @Test func `a reversal keeps its direction, and what is pending is left out`() throws {
        let file = try StatementFile(
            reading: Camt.file(
                Camt.entry("-7", extra: "<RvslInd>true</RvslInd>"), Camt.entry("8", status: "PDNG"),
                Camt.entry("9", status: "<Cd>INFO</Cd>"),
                Camt.entry("3", status: "BOOK")))
        #expect(
            file.statements[0].movements.map { "\($0.amount.minor) \($0.isReversal)" } == ["-700 true", "300 false"])
        #expect(file.warnings.map(\.description) == ["2 entries are not booked yet and were left out."])
    }

    @Test func `balances that do not add up raise a question`() throws {
        let head = [("OPBD", 1), ("CLBD", 5)].map {
            #"<Bal><Tp><CdOrPrtry><Cd>\#($0)</Cd></CdOrPrtry></Tp><Amt Ccy="EUR">\#($1)</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>2027-01-04</Dt></Dt></Bal>"#
        }.joined()
        #expect(try StatementFile(reading: Camt.file(head: head, Camt.entry("4"))).statements[0].question == nil)
        #expect(try StatementFile(reading: Camt.file(head: head, Camt.entry("3"))).statements[0].question != nil)
    }

    @Test func `a file reads the same however it was saved`() throws {
        let file = Camt.file(
            Camt.entry("12.34", Camt.detail(nil, "Für das Boot &amp; <![CDATA[<mehr>]]>", name: "Zoë")))
        let (text, expected) = (edited(file) { $0 }, try movements(file))
        #expect(expected.map(\.text) == ["Für das Boot & <mehr>"])
        let prefixed = text.replacing(/<(\/?)([A-Z])/) { "<\($0.1)ns2:\($0.2)" }.replacing("xmlns=", with: "xmlns:ns2=")
        let variants = [
            Data(("\u{FEFF}" + text).utf8), Data(("\r\n  " + text.replacing("\n", with: "\r\n")).utf8),
            Data(prefixed.utf8),
            text.data(using: .utf16), text.data(using: .utf16BigEndian), text.data(using: .isoLatin1),
            text.replacing("UTF-8", with: "ISO-8859-1").data(using: .isoLatin1),
            Data(text.replacing("UTF-8", with: "UTF-16").utf8),
            Data(
                text.replacing("2027-01-04</Dt>", with: "2027-01-04T23:30:00-05:00</DtTm>").replacing(
                    "<Dt>", with: "<DtTm>"
                ).utf8),
        ]
        for (index, variant) in variants.enumerated() {
            #expect(try movements(#require(variant)) == expected, "variant \(index)")
        }
    }

    @Test func `what cannot be read for certain is refused with its place`() {
        let good = Camt.file(Camt.entry("1"))
        let cases = [
            (Camt.file(Camt.entry("1.005")), "“1.005” near line 3"), (Camt.file(Camt.entry("1,50")), "“1,50”"),
            (Camt.file(Camt.entry("99999999999999999999")), "not an amount"),
            (Camt.file(Camt.entry("1", currency: "XXX")), "no known currency"),
            (Camt.file(Camt.entry("1", day: "2027-02-30")), "booking date"), (good.dropLast(20), "cut short"),
            (Camt.file(Camt.entry("1", day: "9999-12-31")), "booking date"),
            (Data(), "is empty"),
            (Data("<html/>".utf8), "not a statement in camt"),
            (Data(edited(good) { $0.replacing("CRDT", with: "") }.utf8), "neither credit nor debit"),
            (
                Data(edited(good) { $0.replacing("<Document", with: "<!DOCTYPE d [<!ENTITY a 'b'>]><Document") }.utf8),
                "document type"
            ),
            (Data(String(repeating: "<a>", count: 100).utf8), "nested"),
        ]
        for (file, words) in cases {
            let problem = #expect(throws: Problem.self) { try StatementFile(reading: file) }
            #expect(
                problem?.message.description.contains(words) == true, "\(words): \(problem?.message.description ?? "")")
        }
    }
}
