import CollettaAPI
import Foundation
import Testing

/// Reports that tell of the same day in different ways. Money must be neither dropped nor booked twice.
@Suite(.serialized) struct ReconciliationTests {
    @Test(arguments: [nil, "1"]) func `two people who pay the same by one poster are never taken for one`(id: String?)
        async throws
    {
        try await World.run(.sqlite) { world in
            let poster = try await world.guest(GetPotBankTransfer(id: world.treasurer.campaign())).reference
            func report(_ name: String) -> Data {
                Camt.file(kind: 52, id: name, Camt.entry("25", id: id, Camt.detail(nil, poster, name: name)))
            }
            try await world.book(report("Anna Example"))
            #expect(try await world.book(report("Ben Sample")).counts == [.gift: 1])
            for account in ["AT611904300234573201", World.payer] {
                #expect(try await world.book(world.line(700, poster, id: id, from: account)).counts == [.gift: 1])
            }
        }
    }

    @Test(arguments: [true, false], ["E1", "other"])
    func `a batch and its total dated a day apart are not booked twice`(partsFirst: Bool, totalID: String) async throws
    {
        try await World.run(.sqlite) { world in
            let parts = Camt.file(
                kind: 54, Camt.entry("50", id: "E1", day: "2027-01-03", Camt.detail("20", "a"), Camt.detail("30", "b")))
            let total = Camt.file(Camt.entry("50", id: totalID))
            try await world.book(partsFirst ? parts : total)
            let second = try await world.book(partsFirst ? total : parts)
            #expect((second.counts[.doubtful] == nil) == (totalID == "E1"))
            #expect(try await world.books().bank.minor == 5000)
        }
    }

    @Test(arguments: [true, false]) func `a total that only adds up to other entries is doubtful`(partsFirst: Bool)
        async throws
    {
        try await World.run(.sqlite) { world in
            let parts = Camt.file(
                kind: 54, Camt.entry("20", id: "N1", Camt.detail(nil, "a")),
                Camt.entry("30", id: "N2", Camt.detail(nil, "b")))
            let total = Camt.file(Camt.entry("50", id: "S1"))
            try await world.book(partsFirst ? parts : total)
            #expect(try await Array(world.book(partsFirst ? total : parts).counts.keys) == [.doubtful])
        }
    }

    @Test(arguments: Backend.all) func `a day that has one balance twice loses no line`(backend: Backend) async throws {
        try await World.run(backend) { world in
            for (index, minor) in [900, -700, 700, 700].enumerated() {
                let booked = try await world.book(world.line(minor, "Oars", id: "LINE-0000-\(index)"))
                #expect(booked.counts == [.unmatched: 1] && booked.warnings == [])
            }
            let latest = try await world.treasurer(GetBankCoverage()).latest
            #expect([latest?.bank.minor, latest?.books.minor] == [1600, 1600])
        }
    }

    @Test func `a report that may repeat the day's first line or follow its last is in doubt`() async throws {
        try await World.run(.sqlite) { world in
            try await world.book(world.line(700, "Oars", id: "1"), world.line(-700, "Oars", id: "2"))
            #expect(try await world.book(world.line(700, "Oars", id: "3")).counts == [.doubtful: 1])
        }
    }

    @Test(arguments: Backend.all) func `a total stays out while another statement keeps its parts in`(backend: Backend)
        async throws
    {
        try await World.run(backend) { world in
            func parts(_ id: String) -> Data {
                Camt.file(
                    kind: 54, id: id,
                    Camt.entry("50", id: "ENTRY-000001", Camt.detail("20", "a"), Camt.detail("30", "b")))
            }
            try await world.book(Camt.file(Camt.entry("50", id: "ENTRY-000001", Camt.batch(of: 2))))
            for statement in try await [world.book(parts("N1")), world.book(parts("N2"))] {
                try await world.treasurer(ReverseStatement(id: statement.id))
                #expect(try await world.books().bank.minor == 5000)
            }
            #expect(try await world.books().waitingLines == 1)
        }
    }

    @Test func `a table that has none of the books' lines in its days is questioned`() async throws {
        try await World.run(.sqlite) { world in
            try await world.book(world.line(700, "Oars"))
            await world.pass(days: 20)
            let savings = Data("Date,Text,Amount\n2027-01-02,Saved,500.00\n2027-01-20,Interest,-3.12\n".utf8)
            #expect(try await world.treasurer(UploadStatement(file: savings)).questions?.count == 1)
        }
    }

    @Test func `a batch's part does not answer for another payment of its amount`() async throws {
        try await World.run(.sqlite) { world in
            try await world.book(
                Camt.file(kind: 54, Camt.entry("50", id: "E2", Camt.detail("20", "a"), Camt.detail("30", "b"))))
            let statement = Camt.file(
                Camt.entry("20", id: "E3", Camt.detail(nil, "", name: "Carol")), Camt.entry("50", id: "E2"))
            #expect(try await world.book(statement).counts == [.unmatched: 1, .alreadyBooked: 1])
            #expect(try await world.books().bank.minor == 7000)
        }
    }

    @Test func `a second page's equal line counts, and a second copy of a statement does not`() async throws {
        try await World.run(.sqlite) { world in
            let pages = ["Anna", "Ben", "Ben"].map { name in
                String(decoding: Camt.file(Camt.entry("25", Camt.detail(nil, "Gift", name: name))), as: UTF8.self)
            }
            let statements = pages.compactMap { $0.firstMatch(of: /(?s)<Stmt>.*<\/Stmt>/)?.0 }.joined()
            let file = Data("<Document><BkToCstmrStmt>\(statements)</BkToCstmrStmt></Document>".utf8)
            let booked = try await world.book(file)
            #expect(booked.lines.map(\.name) == ["Anna", "Ben"])
        }
    }
}
