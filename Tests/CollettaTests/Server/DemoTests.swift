import CollettaAPI
import Foundation
import Kernel
import Runtime
import Testing

@testable import Server

struct DemoTests {
    @Test func `the demo fills, with dues and a filed year, when its day is ahead of UTC's`() async throws {
        let newYearsNightInBerlin = try #require(Timestamp("2026-12-31T23:30:00Z"))
        try await withFolder { path in
            let folder = DataFolder(at: path)
            var environment = try folder.environment(publicURL: "https://give.example.org", log: Log(from: .warning))
            environment.clock = { newYearsNightInBerlin }

            try await Demo.fill(folder, environment)

            let lines = try await folder.withDispatcher { try await $0.send(ListBankLines(), .console).items }
            let fee = try #require(lines.first { $0.text == "Account fee" })
            #expect(fee.day == Day("2027-01-01"))

            let dues = try await folder.withDispatcher { try await $0.send(ListDues(), .console).items }
            #expect(dues.map(\.title) == ["Dues 2027", "Dues 2026"])
            #expect(dues.map(\.settled) == [5, 12])

            let rents = try await folder.withDispatcher {
                try await $0.send(ListBankLines(q: "Boathouse rent"), .console).items
            }
            #expect(rents.count == 13)

            let waiting = try await folder.withDispatcher {
                try await $0.send(ListBankLines(waiting: true), .console).items
            }
            #expect(
                waiting.map(\.text).sorted() == ["Account fee", "For the boat, good luck", "Membership", "Membership"])
        }
    }
}
