import CollettaAPI
import Formats
import Testing

@testable import Providers

struct StripeValueTests {
    @Test func `a time must have a year of four digits`() throws {
        let times: JSON = ["last": "253402300799", "beyond": "253402300800"]
        #expect(try times.stripeTime("last").description == "9999-12-31T23:59:59Z")
        #expect(throws: (any Error).self) { try times.stripeTime("beyond") }
    }
}
