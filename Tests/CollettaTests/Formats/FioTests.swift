import CollettaAPI
import Formats
import Foundation
import Testing

struct FioTests {
    private func days(booked day: String) throws -> [String] {
        let row = #"{"column0":{"value":"\#(day)+0100"},"column1":{"value":1},"column14":{"value":"CZK"}}"#
        let file = #"{"accountStatement":{"info":{"currency":"CZK"},"transactionList":{"transaction":[\#(row)]}}}"#
        return try StatementFile(reading: Data(file.utf8)).statements.flatMap(\.movements).map(\.day.description)
    }

    @Test func `a day at an end of the calendar is refused`() throws {
        #expect(try days(booked: "2027-01-04") == ["2027-01-04"])
        for day in ["0001-01-01", "9999-12-31"] {
            #expect(#expect(throws: Problem.self) { try days(booked: day) }?.code == .unreadableFile)
        }
    }
}
