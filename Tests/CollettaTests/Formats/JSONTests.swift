import CollettaAPI
import Formats
import Foundation
import Testing

struct JSONTests {
    private struct Sample: Codable, Equatable {
        var text: String
        var numbers: [Int]
        var flag: Bool?
        var bytes: Data
        var children: [Sample]
    }

    private func sample(_ random: inout SeededGenerator, depth: Int) -> Sample {
        let alphabet = Array("a\"\\/\n\t\u{1}\u{1F}{[,ž€\u{2028}🚣")
        return Sample(
            text: String((0..<random.number(0...12)).map { _ in random.pick(alphabet) }),
            numbers: (0..<random.number(0...3)).map { _ in random.pick([0, -1, .max, .min, 1250]) },
            flag: random.pick([nil, true, false]),
            bytes: Data(repeating: 255, count: random.number(0...4)),
            children: (0..<random.number(0...depth)).map { _ in sample(&random, depth: depth - 1) })
    }

    @Test func `the writer and the parser agree with Foundation's`() throws {
        var random = SeededGenerator(state: 3)
        for _ in 0..<200 {
            let value = sample(&random, depth: 3)
            #expect(try JSONDecoder().decode(Sample.self, from: JSON.data(encoding: value)) == value)
            #expect(try JSON(parsing: JSONEncoder().encode(value)).decoded(as: Sample.self) == value)
        }
        #expect(try JSON(parsing: Data(#""\ud83d\udea3\u00e9""#.utf8)) == .string("🚣é"))
    }

    @Test(arguments: [
        "", "{", "[1,]", #"{"a":1,}"#, "01", "1.", "-", "+1", "nul", #""\ud83d""#, #""\udea3""#, #""\u0000""#, #""\x""#,
        "\"\n\"", "{} {}",
        #"{"a":1,"a":2}"#, String(repeating: "[", count: 33) + String(repeating: "]", count: 33),
    ])
    func `anything but strict JSON is refused`(text: String) {
        #expect(#expect(throws: Problem.self) { try JSON(parsing: Data(text.utf8)) }?.code == .malformedRequest)
    }

    @Test(arguments: [
        (#""amount":{"minor":1.5,"currency":"EUR"},"method":"bank""#, "amount.minor: Expected a whole number."),
        (#""amount":{"minor":"1","currency":"EUR"},"method":"bank""#, "amount.minor: Expected a whole number."),
        (
            #""amount":{"minor":9223372036854775808,"currency":"EUR"},"method":"bank""#,
            "amount.minor: This number is too large."
        ),
        (
            #""amount":{"minor":1,"currency":"eur"},"method":"bank""#,
            "amount.currency: Expected a currency code such as EUR."
        ),
        (
            #""amount":{"minor":1,"currency":"EUR"},"method":"cash""#,
            "method: Expected one of: wallet, bank, card, bitcoin."
        ),
        (#""amount":null,"method":"bank""#, "amount: Expected an object."),
        (#""method":"bank""#, "amount: This field is required."),
    ])
    func `a refusal names the field and the cause`(members: String, expected: String) {
        let problem = #expect(throws: Problem.self) {
            try JSON(parsing: Data(#"{"id":"p",\#(members)}"#.utf8)).decoded(as: GiveToPot.self)
        }
        #expect(problem.map { "\($0.field ?? ""): \($0.message)" } == expected)
    }
}
