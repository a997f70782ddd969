import CollettaAPI
import Identity
import Kernel
import Storage

extension ReportPot: Command {
    private static let maximumOpen = 3

    package var clearance: Clearance { .none(because: "It only changes words.") }

    package func run(in context: WriteContext) throws -> Done {
        let pot = try context.pots.visible(id)
        let reason = try Input.requiredParagraphs(reason, "reason", atMost: 1000)
        if let comment, try context.db.comments(where: "comments.id = \(comment) AND pot_id = \(pot.id)").isEmpty {
            throw Problem.notFound
        }
        // A guest counts by their network. There is no cap on all reporters together, which junk could fill.
        let reporter = context.actor.id?.description ?? RateLimiter.network(of: context.call.address)
        let sourceHash = context.fingerprint("\(reporter) \(pot.id) \(comment?.description ?? "")")
        let open = try context.db.number(
            "SELECT COUNT(*) FROM reports WHERE pot_id = \(pot.id) AND source_hash = \(sourceHash)")
        guard open < Self.maximumOpen else {
            throw Problem(
                .rateLimited, "This was not sent: your earlier reports about it are still waiting to be read.")
        }
        try context.quotas.require(.reportsPerDay, for: reporter)
        try context.db.execute(
            """
            INSERT INTO reports (id, pot_id, reporter_id, created_at, reason, comment_id, source_hash)
            VALUES (\(context.newID() as ID<Report>), \(pot.id), \(context.actor.id), \(context.now), \(reason), \(comment), \(sourceHash))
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
            WHERE EXISTS (SELECT 1 FROM pots WHERE pots.id = reports.pot_id AND \(context.viewer.sees(.direct)))
                \(window.newestFirst(by: "id"))
            """
        ) { row in
            try Report(
                id: row["id"], pot: context.pots.label(of: row["pot_id"]),
                reporter: (row["reporter_id"] as ID<Member>?).flatMap(context.db.person), reason: row["reason"],
                createdAt: row["created_at"],
                comment: (row["comment_id"] as ID<PotComment>?).flatMap {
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
        var pot = try context.pots.visible(id)
        try context.pots.remove(&pot, as: .takenDown)
        try context.db.deleteReports(of: id)
        return Done()
    }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        try context.pots.refundRequest(Message("Take down and refund"), of: id, need: .office)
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

    func eraseReporter(_ member: ID<Member>) throws {
        try execute("UPDATE reports SET reporter_id = NULL, source_hash = NULL WHERE reporter_id = \(member)")
    }
}
