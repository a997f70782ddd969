import CollettaAPI
import Identity
import Kernel
import Storage

extension ReportPot: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        let (pot, reason) = try (context.pot(id), Input.requiredParagraphs(reason, "reason", atMost: 1000))
        if let comment, try context.db.comments(where: "comments.id = \(comment) AND pot_id = \(pot.id)").isEmpty {
            throw Problem.notFound
        }
        // Past this the operator knows well enough, and a flood would only bury other pots' reports.
        guard try context.db.number("SELECT COUNT(*) FROM reports WHERE pot_id = \(pot.id)") < 50 else { return Done() }
        try context.db.execute(
            """
            INSERT INTO reports (id, pot_id, reporter_id, created_at, reason, comment_id)
            VALUES (\(context.newID() as ID<Report>), \(pot.id), \(context.actor.id), \(context.now), \(reason),
                \(comment))
            """)
        return Done()
    }
}

extension ListReports: Query {
    package func run(in context: ReadContext) throws -> Page<Report> {
        let window = try window()
        let reports = try context.db.all(
            """
            SELECT id, pot_id, reporter_id, reason, created_at, comment_id FROM reports
            WHERE EXISTS (SELECT 1 FROM pots WHERE pots.id = reports.pot_id AND \(context.actor.viewer.sees(.direct)))
                \(window.newestFirst(by: "id"))
            """
        ) {
            try Report(
                id: $0.next(), pot: context.label(of: $0.next()),
                reporter: ($0.next() as ID<Member>?).flatMap(context.db.person), reason: $0.next(),
                createdAt: $0.next(),
                comment: ($0.next() as ID<PotComment>?).flatMap {
                    try context.db.comments(where: "comments.id = \($0)").first
                })
        }
        return window.page(reports, key: \.id)
    }
}

extension DismissReport: Command {
    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        guard try context.db.countChanges("DELETE FROM reports WHERE id = \(id)") == 1 else { throw Problem.notFound }
        return Done()
    }
}

extension TakeDownPot: Command {
    package var clearance: Clearance { .office(request) }

    package func run(in context: WriteContext) throws -> Done {
        var pot = try context.pot(id)
        try context.remove(&pot, as: .takenDown)
        try context.db.deleteReports(of: id)
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.refundRequest(Message("Take down and refund"), of: id, need: .office)
    }
}

extension Reading {
    package func reportCount() throws -> Int {
        try number("SELECT COUNT(*) FROM reports")
    }
}

extension Writing {
    func deleteReports(ofComments ids: SQL) throws {
        try execute("DELETE FROM reports WHERE comment_id IN (\(ids))")
    }

    func deleteReports(of pot: ID<Pot>) throws {
        try execute("DELETE FROM reports WHERE pot_id = \(pot)")
    }
}
