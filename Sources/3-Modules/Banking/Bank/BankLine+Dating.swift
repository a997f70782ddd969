import CollettaAPI
import Formats
import Giving
import Kernel
import Ledger
import Storage

extension Authority: SQLConvertible {
    var sqlValue: SQLValue { .integer(value) }

    init?(sqlValue: SQLValue) {
        guard let value = Int(sqlValue: sqlValue) else { return nil }
        self.init(value: value)
    }
}

/// A statement's word that it lists a booked line, and on which day.
///
/// A line that only one statement has told of has none stored.
struct Sighting {
    var statement: ID<StatementImport>
    var day: Day
    var authority: Authority
}

extension Writing {
    func add(_ sighting: Sighting, of line: ID<BankLine>) throws {
        try execute(
            """
            INSERT INTO bank_sightings (line_id, statement_id, day, authority)
            SELECT id, statement_id, day, authority FROM bank_lines WHERE id = \(line)
            ON CONFLICT (line_id, statement_id) DO NOTHING
            """)
        try execute(
            """
            INSERT INTO bank_sightings (line_id, statement_id, day, authority)
            VALUES (\(line), \(sighting.statement), \(sighting.day), \(sighting.authority))
            ON CONFLICT (line_id, statement_id) DO NOTHING
            """)
    }

    /// The most trusted, and of equals the first.
    fileprivate func bestSighting(of line: ID<BankLine>, but excluded: ID<StatementImport> = ID("")) throws -> Sighting?
    {
        try first(
            """
            SELECT statement_id, day, authority FROM bank_sightings WHERE line_id = \(line) AND statement_id <> \(excluded)
            ORDER BY authority DESC, statement_id LIMIT 1
            """
        ) { row in try Sighting(statement: row["statement_id"], day: row["day"], authority: row["authority"]) }
    }
}

extension StatementIntake {
    /// Moves the lines that a statement dates differently, where it is the more trusted.
    func followDates(of statement: ID<StatementImport>) async throws {
        let differing: [ID<BankLine>] = try await stage.readLong {
            try $0.db.values(
                """
                SELECT line_id FROM bank_sightings AS sighting JOIN bank_lines ON bank_lines.id = line_id
                WHERE sighting.statement_id = \(statement) AND sighting.day <> bank_lines.day
                """)
        }
        for offset in stride(from: 0, to: differing.count, by: 50) {
            try await letOthersWrite()
            try await stage.write {
                for line in differing.dropFirst(offset).prefix(50) { try $0.bankLines.followBestSighting(of: line) }
            }
        }
    }
}

extension BankLines where DB == Writing {
    /// Makes a line another statement's, if one lists it too.
    func handOver(_ record: BankLineRecord, from statement: ID<StatementImport>) throws -> Bool {
        guard let other = try db.bestSighting(of: record.id, but: statement) else { return false }
        try db.execute(
            "UPDATE bank_lines SET statement_id = \(other.statement), authority = \(other.authority) WHERE id = \(record.id)"
        )
        // Its batch's total, or a repeat of it, must stay out of the books for as long as it stays in.
        let day = record.line.day
        let drift = LinePairing.driftDays
        let isSameMoney: SQL =
            "amount = \(record.line.movement.batchTotal ?? record.line.minor) OR (state = 'replaced' AND day = \(day))"
        try db.execute(
            """
            UPDATE bank_lines SET replaced_by = \(other.statement) WHERE replaced_by = \(statement)
            AND day BETWEEN \(day.adding(days: -drift)) AND \(day.adding(days: drift)) AND (\(isSameMoney))
            """)
        return true
    }

    /// A line that is found to repeat another tells when its own statement dates that one.
    func followRepeat(_ repeating: BankLineRecord) throws {
        guard let earlier = try repeating.resembles.map(find), earlier.line.minor == repeating.line.minor else {
            return
        }
        try db.add(
            Sighting(statement: repeating.statement, day: repeating.line.day, authority: repeating.authority),
            of: earlier.id)
        try followBestSighting(of: earlier.id)
    }

    func forgetSighting(of line: ID<BankLine>, by statement: ID<StatementImport>) throws {
        try db.execute("DELETE FROM bank_sightings WHERE line_id = \(line) AND statement_id = \(statement)")
        try followBestSighting(of: line)
    }

    fileprivate func followBestSighting(of id: ID<BankLine>) throws {
        var record = try find(id)
        guard record.isInBooks, let day = try db.bestSighting(of: id)?.day, day != record.line.day else { return }
        let formerRouting = try routing(of: record.line)

        record.line = record.line.dated(day)
        record.entry = try record.entry.map { try ledger.move($0, to: day) }
        try db.save(record)
        for var assignment in try db.assignments(where: "line_id = \(id) AND reversed_at IS NULL") {
            assignment.entry = try ledger.move(assignment.entry, to: day)
            try db.save(assignment)
            try moveEffects(of: assignment, on: record)
        }
        if formerRouting.verdict == .returned { try takeIfInTime(record, turnedAwayTo: formerRouting.target) }
    }

    /// A gift that was too late by its first date counts after all, unless it has gone back already.
    private func takeIfInTime(_ line: BankLineRecord, turnedAwayTo former: Target?) throws {
        let routing = try routing(of: line.line)
        let assignments = try db.assignments(where: "line_id = \(line.id) AND reversed_at IS NULL")
        guard routing.verdict == .gift, let target = routing.target, assignments.map(\.target) == [former] else {
            return
        }
        do {
            try db.attempt {
                var record = line
                var assignment = assignments[0]
                try reverse(&assignment, of: &record)
                try assign(record.unassigned, of: &record, to: target)
            }
        } catch let error where Problem(refusal: error) != nil {}
    }

    /// A gift that has counted stays so, even if it moves to after the deadline.
    private func moveEffects(of assignment: AssignmentRecord, on record: BankLineRecord) throws {
        let day = record.line.day
        if assignment.person != nil { try publish(AssignmentAmended(assignment: assignment.id)) }
        if record.isCredit, let gift = assignment.gift {
            return try gifts.redate(gift, to: gifts.timeOfPayment(on: day))
        }
        guard !record.isCredit else { return }
        let isPayout = assignment.target.kind == .payout
        let subject = isPayout ? assignment.target.id ?? "" : assignment.id.description
        try db.redateSpending(subject: subject, to: day)
        if isPayout { try db.execute("UPDATE payouts SET paid_on = \(day) WHERE id = \(subject)") }
    }
}
