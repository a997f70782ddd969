import CollettaAPI
import Formats
import Testing

struct PaymentTests {
    @Test func `accounts are read with any spacing, and refused with one digit wrong`() {
        #expect(IBAN(" de89 3704 0044 0532 0130 00 ")?.description == "DE89370400440532013000")
        #expect(IBAN("19-2000145399/0800")?.description == "CZ6508000000192000145399")
        #expect(IBAN("CZ6920100000001234567899")?.czechNumber == "1234567899/2010")
        for wrong in ["DE89370400440532013001", "2000145398/2010", "", "DE", "ĐE89370400440532013000"] {
            #expect(IBAN(wrong) == nil)
        }
    }

    @Test func `a statement may name the account by its domestic number`() throws {
        let iban = try #require(IBAN(World.iban))
        for name in ["532013000", "0532013000", "37040044/532013000", "370400440532013000", World.iban + "EUR"] {
            #expect(iban.isNamed(by: name), "\(name)")
        }
        for name in ["37040044/532013", "13000", "37040044", "10000000/532013000", "", World.payer] {
            #expect(!iban.isNamed(by: name), "\(name)")
        }
    }

    @Test func `a reference is found however the bank cut or spaced it`() throws {
        let reference = try #require(PaymentReference(number: 2_026_000_121))
        let spelt = reference.creditorReference
        let texts = [
            spelt, spelt.lowercased(), "Gift " + spelt.inGroupsOfFour + " 2027", "SVWZ+\(spelt)25EUR",
            spelt.prefix(7) + "\n" + spelt.dropFirst(7),
            spelt.prefix(9) + "?21" + spelt.dropFirst(9), "/VS2026000121/SS/KS0308", "VS: 002026000121",
            "ref 20260-00121, thanks",
        ]
        for text in texts { #expect(PaymentReference.found(in: text) == [reference], "\(text)") }
        for text in ["92026000121", "20260001219", "2026000122", "2026 and 000121"] {
            #expect(PaymentReference.found(in: text) == [], "\(text)")
        }
    }

    @Test func `no single wrong digit turns one reference into another`() {
        var random = SeededGenerator(state: 9)
        for _ in 0..<200 {
            let number = PaymentReference(body: random.number(100_000_000...999_999_999)).number
            for place in sequence(first: 1, next: { $0 * 10 }).prefix(10) {
                for digit in 0...9 where digit != number / place % 10 {
                    #expect(PaymentReference(number: number + (digit - number / place % 10) * place) == nil)
                }
            }
        }
    }

    private func typed(_ text: String, _ code: String = "EUR", mark: String = ".") -> Int? {
        Currency(code).flatMap { try? Money(typed: text, currency: $0, decimalMark: mark, field: "amount").minor }
    }

    @Test(arguments: [
        ("12,50", 1250), ("12.5", 1250), ("1 000", 100_000), ("1\u{A0}000,05", 100_005), ("€5", 500), ("5 eur", 500),
        (" 5 € ", 500),
        ("1,234.56", 123_456), ("1.234,56", 123_456), ("1'234.56", 123_456), ("1.234.567", 123_456_700), (",5", 50),
        ("12,-", 1200),
        ("1,00,000", 10_000_000), ("２５", 2500), ("-3", -300), ("5.", 500), ("1’000.50", 100_050),
        ("1\u{202F}000,50", 100_050),
    ])
    func `amounts are read as people type them`(text: String, minor: Int) {
        #expect(typed(text) == minor)
        #expect(typed(text, mark: ",") == minor)
    }

    @Test(arguments: [
        "1.000", "12,345", "", "€", "$5", "1e3", "1,2,3", "12 34", "1.234.56", "0.001", "1,234,56", "5k",
        "99999999999999999999", "1.2 3", "1,000", "1'500,000", "1’000.000",
    ])
    func `an ambiguous or impossible amount is asked again`(text: String) {
        #expect(typed(text) == nil)
        #expect(typed(text, mark: ",") == nil)
    }

    @Test func `currencies without two decimals`() {
        #expect(
            [typed("1,000", "JPY"), typed("¥500", "JPY"), typed("1.5", "JPY"), typed("500 Kc", "CZK")] == [
                1000, 500, nil, 50_000,
            ])
        #expect(typed("1'000.000", "CLP") == nil)
        #expect([typed("1.250", "KWD"), typed("1,250", "KWD"), typed("1,250", "KWD", mark: ",")] == [1250, nil, 1250])
    }
}
