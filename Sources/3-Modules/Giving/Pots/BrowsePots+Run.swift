import CollettaAPI
import Identity
import Kernel
import Storage

extension GetPot: Query {
    package func run(in context: ReadContext) throws -> Pot {
        try context.pots.presented(id)
    }
}

extension ListPots: Query {
    package func run(in context: ReadContext) throws -> Page<Pot> {
        let window = try window()
        let search = try Search(q, in: .pots, table: "pots", db: context.db)
        var conditions: [SQL] = [search?.condition ?? "1 = 1", kind.sql(isOfKind)]
        if let owner {
            guard let member = try context.db.memberID(username: owner) else { return Page(items: []) }
            conditions.append("AND pots.owner_id = \(member) AND pots.organisation_id IS NULL")
        }
        if let organisation { conditions.append("AND pots.organisation_id = \(organisation)") }
        conditions.append(try order(by: search == nil ? "pots.id" : Search.key, window))
        let (pots, keys) = try context.pots.list(
            context.organisations.owns(organisation) ? .direct : .listed,
            from: search == nil ? "pots" : "\(Search.source) CROSS JOIN pots", key: "pots.ending_order",
            where: conditions.joined(separator: " "))
        return window.page(
            pots, keyAt: { sort == .ending ? "\(Int(sqlValue: keys[$1]) ?? 0).\($0.id)" : $0.id.description })
    }

    /// The index by kind suits only the plain list by age. Joining an empty text keeps the planner off it.
    private func isOfKind(_ kind: Pot.Kind) -> SQL {
        owner == nil && organisation == nil && sort != .ending
            ? "AND pots.kind = \(kind)" : "AND pots.kind || '' = \(kind)"
    }

    private func order(by id: SQL, _ window: Window) throws -> SQL {
        switch sort ?? .newest {
        case .newest:
            return window.newestFirst(by: id)
        case .oldest:
            return "\(window.cursor.sql { "AND \(id) > \($0)" }) ORDER BY \(id) \(window.limit)"
        case .ending:
            let after: SQL? = try window.cursor.map { cursor in
                let parts = cursor.split(separator: ".")
                guard parts.count == 2, let order = Int(parts[0]) else { throw Window.badCursor }
                return "AND (pots.ending_order, pots.id) > (\(order), \(String(parts[1])))"
            }
            return "\(after ?? "") ORDER BY pots.ending_order, pots.id \(window.limit)"
        }
    }
}
