import CollettaAPI
import Foundation
import Testing

@testable import Formats
@testable import Server

struct DirectJSONTests {
    @Test func `the busiest replies are written exactly as Codable would`() throws {
        func check(_ value: some DirectJSON & Encodable) throws {
            #expect(try String(decoding: JSON.reply(value), as: UTF8.self) == JSON.text(encoding: value))
        }
        // The recorder fills in every field, also one that is added later.
        var (pots, gifts) = try (
            SchemaRecorder().sample(Page<Pot>.self).value, SchemaRecorder().sample(Page<Gift>.self).value
        )
        try check(pots)
        try check(gifts)
        (pots.items, pots.next, gifts.items) = (pots.items + pots.items, nil, [])
        (pots.items[0].title, pots.items[0].deadline, pots.items[0].pictures) = ("\"Ž\"\n{", nil, [])
        try check(pots)
        try check(gifts)
    }
}
