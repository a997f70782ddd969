import CollettaAPI
import Formats

/// Decides which of a file's lines the books have heard of before. It does no I/O.
///
/// Each stored line answers for at most one incoming line, so two equal gifts on one day both count.
struct Reconciliation {
    enum Novelty: Equatable, Sendable {
        case new
        case known
        /// It resembles no stored line if the other is in the same archive.
        case doubtful(resembling: ID<BankLine>?)
        /// A part of a batch that is in the books as one total, which gives way to its parts if it can.
        case part(of: ID<BankLine>)
    }

    private final class Side {
        let line: ReportedLine
        /// For a stored line.
        let id: ID<BankLine>?
        let isInBooks: Bool
        let detailsHash: Int
        /// They take more memory than the line, and a plain repeat never needs them.
        lazy var details = LineDetails(line)
        var isPaired = false

        init(_ line: ReportedLine, id: ID<BankLine>? = nil, state: BankLine.State? = nil) {
            (self.line, self.id, detailsHash) = (line, id, LineDetails(line).hashValue)
            isInBooks = state != .doubtful && state != .duplicate
        }

        var movement: Movement { line.movement }

        func hasDetails(of other: Side) -> Bool { movement == other.movement || details == other.details }
    }

    private var incoming: [Side]
    private var stored: [Side]
    private let incomingByDay: [Day: [Int]]
    private let storedByDay: [Day: [Int]]
    private(set) var novelties: [Novelty]

    /// How far apart two reports may date the same payment.
    static let driftDays = 5
    private static let drifts = (1...driftDays).flatMap { [-$0, $0] }

    init(_ lines: [ReportedLine], against records: [BankLineRecord]) {
        novelties = Array(repeating: .new, count: lines.count)
        incoming = records.isEmpty ? [] : lines.map { Side($0) }
        stored = records.map { Side($0.line, id: $0.id, state: $0.state) }
        incomingByDay = Dictionary(grouping: incoming.indices) { lines[$0].day }
        storedByDay = Dictionary(grouping: records.indices) { records[$0].line.day }
        pairByID()
        for drift in [0] + Self.drifts { pairBatches(shiftedDays: drift) }
        pairByDetails()
        raiseDoubts(days: Set(lines.map(\.day)))
        doubtLooseTotals()
    }

    private mutating func pairByID() {
        pair(
            by: { Key($0, $0.movement.bankID, $0.line.reportID, details: true) },
            where: { $0.line.source == $1.line.source && $0.hasDetails(of: $1) })
        pair(
            by: { side in side.movement.bankID.map { Key(side, $0, details: true) } }, where: { $0.hasDetails(of: $1) })
        // Some banks number their lines from 1 in each file, so a short id is not proof.
        pair(
            by: { side in side.movement.bankID.map { Key(side, $0) } },
            where: { new, old in
                guard new.movement.bankID?.count ?? 0 >= 10 else { return new.details.allows(old.details) }
                return new.line.source != old.line.source || !new.details.contradicts(old.details)
            })
        for withDetails in [true, false] {
            pair(
                by: { side in side.movement.entryID.map { Key(side, $0, details: withDetails) } },
                where: { !Self.haveOtherIDs($0, $1) && $0.details.allows($1.details) })
        }
    }

    private mutating func pairByDetails() {
        func match(_ new: Side, _ old: Side) -> Bool {
            // A notification tells of its money once, so another one is likely about other money.
            let areTwoNotifications = new.line.source == .camt054 && old.line.source == .camt054
            return old.isInBooks && !areTwoNotifications && !Self.haveOtherIDs(new, old)
                && new.details.isCompatible(with: old.details)
        }
        pair(by: { Key($0, details: true) }, where: match)
        pair(by: { side in side.details.references.map(\.number).min().map { Key(side, String($0)) } }, where: match)
        pair(by: { Key($0) }, where: match)
    }

    /// On different days, only the same id makes a total and a batch the same money for certain.
    private mutating func pairBatches(shiftedDays: Int) {
        func isCertain(_ total: Side, _ part: Side) -> Bool {
            shiftedDays == 0 || (total.movement.entryID != nil && total.movement.entryID == part.movement.entryID)
        }
        func matches(_ total: Side, _ part: Side) -> Bool {
            Self.isTotal(total, of: part) && (shiftedDays == 0 || total.line.source != part.line.source)
        }
        let (incomingBatches, storedBatches) = (
            Self.batches(in: incoming, shiftedDays), Self.batches(in: stored, shiftedDays)
        )
        guard !incomingBatches.isEmpty || !storedBatches.isEmpty else { return }
        var totals = Self.unpaired(stored) { $0.isInBooks && $0.movement.batchTotal == nil ? Key($0) : nil }
        for (key, parts) in incomingBatches where parts.allSatisfy({ !incoming[$0].isPaired }) {
            guard
                let total = Self.take(from: &totals[key], where: { matches(stored[$0], incoming[parts[0]]) }),
                let id = stored[total].id
            else { continue }
            stored[total].isPaired = true
            for part in parts {
                settle(part, as: isCertain(stored[total], incoming[part]) ? .part(of: id) : .doubtful(resembling: id))
            }
        }
        totals = Self.unpaired(incoming) { $0.movement.batchTotal == nil ? Key($0) : nil }
        for (key, parts) in storedBatches where parts.allSatisfy({ !stored[$0].isPaired }) {
            guard let total = Self.take(from: &totals[key], where: { matches(incoming[$0], stored[parts[0]]) }),
                let id = stored[parts[0]].id
            else { continue }
            settle(total, as: isCertain(incoming[total], stored[parts[0]]) ? .known : .doubtful(resembling: id))
            for part in parts { stored[part].isPaired = true }
        }
    }

    private mutating func raiseDoubts(days: Set<Day>) {
        let amount = { (side: Side) in Key(side) }
        pair(by: amount, isDoubtful: true) {
            $1.isInBooks && !Self.haveOtherIDs($0, $1) && !$0.details.contradicts($1.details)
        }
        for drift in Self.drifts {
            pair(by: amount, shiftedDays: drift, isDoubtful: true) { new, old in
                let hasSameID = new.movement.bankID != nil && new.movement.bankID == old.movement.bankID
                // This file should have listed the stored line on its own day, and did not.
                let isMissed =
                    new.line.source.isComplete && old.line.source != new.line.source && days.contains(old.line.day)
                return old.isInBooks && (hasSameID || isMissed) && !new.details.contradicts(old.details)
            }
        }
    }

    /// One kind of report may sum up a day's payments that another lists one by one, with nothing to tie them together.
    private mutating func doubtLooseTotals() {
        func group(_ side: Side) -> [Int]? {
            side.isInBooks ? [side.line.day.daysSince1970, side.line.minor.signum()] : nil
        }
        let leftovers = Self.unpaired(stored, by: group)
        for (key, new) in Self.unpaired(incoming, by: group) {
            let old = (leftovers[key] ?? []).filter {
                stored[$0].line.source != incoming[new[new.startIndex]].line.source
            }
            guard let firstOld = old.first.flatMap({ stored[$0].id }) else { continue }
            let (newAmounts, oldAmounts) = (Amounts(new.map { incoming[$0] }), Amounts(old.map { stored[$0] }))
            let storedTotal = old.first { newAmounts.mayMakeUp(stored[$0]) }.flatMap { stored[$0].id }
            for index in new {
                guard let id = storedTotal ?? (oldAmounts.mayMakeUp(incoming[index]) ? firstOld : nil) else { continue }
                settle(index, as: .doubtful(resembling: id))
            }
        }
    }

    /// The lines of one day and direction that nothing has accounted for.
    private struct Amounts {
        let smallest: Int
        let sum: Int
        let count: Int

        init(_ sides: [Side]) {
            let sizes = sides.map { abs($0.line.minor) }
            (smallest, sum, count) = (sizes.min() ?? 0, sizes.reduce(0, +), sizes.count)
        }

        func mayMakeUp(_ total: Side) -> Bool {
            let size = abs(total.line.minor)
            return total.movement.isUnsplitBatch
                ? size >= smallest : total.details.isImpersonal && count > 1 && size == sum
        }
    }

    /// Ids tell lines apart only within one kind of report.
    private static func haveOtherIDs(_ one: Side, _ other: Side) -> Bool {
        guard one.line.source == other.line.source else { return false }
        return [\Movement.bankID, \.entryID].contains { id in
            one.movement[keyPath: id] != nil && other.movement[keyPath: id] != nil
                && one.movement[keyPath: id] != other.movement[keyPath: id]
        }
    }

    private static func isTotal(_ total: Side, of part: Side) -> Bool {
        if let id = total.movement.entryID, let other = part.movement.entryID {
            if id == other { return true }
            if total.line.source == part.line.source { return false }
        }
        return total.movement.isUnsplitBatch || total.details.isImpersonal
    }

    private struct Key: Hashable {
        var day: Day
        var minor: Int
        var name: String?
        var otherName: String?
        var detailsHash: Int

        init(_ side: Side, _ name: String? = nil, _ otherName: String? = nil, details: Bool = false) {
            (day, minor, self.name, self.otherName) = (side.line.day, side.line.minor, name, otherName)
            detailsHash = details ? side.detailsHash : 0
        }
    }

    private mutating func pair(
        by key: (Side) -> Key?, shiftedDays: Int = 0, isDoubtful: Bool = false,
        where matches: (_ new: Side, _ old: Side) -> Bool
    ) {
        // A day at a time, which keeps the table of candidates small.
        for (day, indices) in incomingByDay {
            var candidates = Self.unpaired(stored, among: storedByDay[day.adding(days: shiftedDays)] ?? [], by: key)
            for index in indices where !incoming[index].isPaired && !candidates.isEmpty {
                guard var wanted = key(incoming[index]) else { continue }
                wanted.day = wanted.day.adding(days: shiftedDays)
                guard let old = Self.take(from: &candidates[wanted], where: { matches(incoming[index], stored[$0]) }),
                    let id = stored[old].id
                else { continue }
                stored[old].isPaired = true
                settle(index, as: isDoubtful ? .doubtful(resembling: id) : .known)
            }
        }
    }

    private mutating func settle(_ index: Int, as novelty: Novelty) {
        incoming[index].isPaired = true
        novelties[index] = novelty
    }

    private static func unpaired<Group: Hashable>(
        _ sides: [Side], among indices: [Int]? = nil, by group: (Side) -> Group?
    ) -> [Group: ArraySlice<Int>] {
        var groups: [Group: ArraySlice<Int>] = [:]
        for index in indices ?? Array(sides.indices) where !sides[index].isPaired {
            if let key = group(sides[index]) { groups[key, default: []].append(index) }
        }
        return groups
    }

    /// Looks at the first few candidates alone, which keeps a day of equal amounts from taking quadratic time.
    private static func take(from candidates: inout ArraySlice<Int>?, where matches: (Int) -> Bool) -> Int? {
        guard let start = candidates?.startIndex, let found = candidates?.prefix(200).firstIndex(where: matches) else {
            return nil
        }
        candidates?.swapAt(start, found)
        return candidates?.popFirst()
    }

    /// The runs of lines that came from one entry, each with the key that its total would have.
    private static func batches(in sides: [Side], _ shiftedDays: Int) -> [(Key, [Int])] {
        var batches: [(key: Key, parts: [Int])] = []
        var sum = 0
        for (index, side) in sides.enumerated() {
            guard let total = side.movement.batchTotal else { continue }
            var key = Key(side)
            (key.minor, key.day) = (total, key.day.adding(days: shiftedDays))
            if let last = batches.last, last.key == key, sum != total,
                sides[last.parts[0]].movement.entryID == side.movement.entryID
            {
                batches[batches.count - 1].parts.append(index)
                sum += side.line.minor
            } else {
                batches.append((key, [index]))
                sum = side.line.minor
            }
        }
        return batches
    }
}
