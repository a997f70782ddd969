import CollettaAPI
import Foundation
import Storage
import Testing

@testable import Club
@testable import Kernel

@Suite struct LongListTests {
    private func list(town: String) -> ImportPeople {
        let rows = (1...250).map { "\($0);Alex Rower\($0);\(town)" }
        return ImportPeople(file: Data((["Number;Name;Town"] + rows).joined(separator: "\n").utf8))
    }

    private func count(in town: String, _ world: World) async throws -> Int {
        try await world.dispatcher.database.read { try $0.number("SELECT COUNT(*) FROM people WHERE town = \(town)") }
    }

    @Test(arguments: Backend.all)
    func `a long list that is sent twice at once is stored once, and whole`(backend: Backend) async throws {
        try await World.run(backend) { world in
            let upload = list(town: "Ottermouth")

            async let one = world.treasurer(upload)
            async let other = world.treasurer(upload)
            let added = try await [one.added, other.added]

            #expect(added.sorted() == [0, 250])
            #expect(try await count(in: "Ottermouth", world) == 250)
        }
    }

    @Test func `a long list is stored in parts, which outlast a stop and keep what was edited meanwhile`() async throws
    {
        try await World.run(.sqlite) { world in
            try await world.treasurer(list(town: "Ottermouth"))
            let upload = list(town: "Lindenfurt")
            let stage = world.dispatcher.ownStage

            let planned = try await upload.prepare(on: stage)
            try await stage.write { try upload.run(planned, in: $0) }
            #expect(try await count(in: "Lindenfurt", world) == 100)
            try await stage.write { try $0.db.execute("UPDATE people SET note = 'Rang' WHERE number = '250'") }
            await world.pass()

            #expect(try await count(in: "Lindenfurt", world) == 250)
            let note: String? = try await stage.read { try $0.db.value("SELECT note FROM people WHERE number = '250'") }
            #expect(note == "Rang")
        }
    }
}
