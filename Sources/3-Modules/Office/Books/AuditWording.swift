import CollettaAPI
import Formats
import Giving
import Identity
import Kernel
import Storage

/// Puts an audit record into words: what was done, to what, and with which input.
struct AuditWording: Owner {
    let context: ReadContext
    private var names: [String: String?] = [:]

    private static let shownItems = 5

    init(context: ReadContext) {
        self.context = context
    }

    mutating func worded(_ stored: AuditRecord) throws -> AuditRecord {
        var record = stored
        // The first sentence of its route's summary. `check-translations.py` cuts it alike.
        record.summary = registry.operation(named: record.operation).map {
            language(Message(stringLiteral: String($0.route.summary.prefix { $0 != "." })))
        }
        guard case .object(let fields)? = record.input.flatMap({ try? JSON.decoding($0) as JSONValue }) else {
            return record
        }
        if case .string(let statement)? = fields["statement"] {
            record.details = statement.split(separator: "\n").map(String.init)
        } else {
            record.details = try details(of: fields)
        }
        return record
    }

    private mutating func details(of fields: [String: JSONValue]) throws -> [String] {
        try fields.sorted { $0.key < $1.key }.compactMap { key, value in
            if key == "isCorrection", case .bool(false) = value { return nil }
            guard key != "file" else { return nil }
            guard let words = try destination(in: value, under: key) ?? words(for: value) else { return nil }
            let label = key.reduce("") { $0 + ($1.isUppercase ? " " + $1.lowercased() : String($1)) }
            return ["id", "kind", "pot"].contains(key) ? words : "\(label): \(words)"
        }
    }

    /// Its name alone, where it has one.
    private mutating func destination(in value: JSONValue, under key: String) throws -> String? {
        guard key == "destination", case .object(let fields) = value else { return nil }
        guard case .string(let ids)? = fields["id"] else { return nil }
        var named: [String] = []
        for id in ids.split(separator: ",") {
            if let name = try words(for: .string(String(id))) { named.append(name) }
        }
        return named.joined(separator: ", ").nonEmpty
    }

    private mutating func words(for value: JSONValue) throws -> String? {
        switch value {
        case .null: return nil
        case .bool(let isTrue): return language(isTrue ? Message("yes") : Message("no"))
        case .number(let number): return String(number)
        case .string(let text):
            if let day = Day(text) { return language.spell(day) }
            return try text.trimmingPrefix(pinnedUsernamePrefix).utf8.count == 26 ? name(of: text) : text.nonEmpty
        case .array(let items):
            let shown = try items.prefix(Self.shownItems).compactMap { try words(for: $0) }
            let rest = items.count - Self.shownItems
            return (shown + (rest > 0 ? [language(Message("and \(rest) more"))] : [])).joined(separator: "; ").nonEmpty
        case .object(let fields):
            if case .number(let minor)? = fields["minor"] { return language.spell(money(minor), exact: true) }
            return try details(of: fields).joined(separator: ", ").nonEmpty
        }
    }

    /// Of what the staff can see anyway. Nil for any other id, and the text itself where it is none.
    private mutating func name(of text: String) throws -> String? {
        let id = String(text.trimmingPrefix(pinnedUsernamePrefix))
        guard id.utf8.allSatisfy({ $0.isDigit || (97...122).contains($0) }) else { return text }
        if let known = names[id] { return known }
        let stored: String? = try db.value(
            """
            SELECT name FROM categories WHERE id = \(id)
            UNION ALL SELECT name FROM bank_accounts WHERE id = \(id)
            UNION ALL SELECT name FROM people WHERE id = \(id) AND standing IN ('listed', 'seen')
            UNION ALL SELECT title FROM dues WHERE id = \(id)
            UNION ALL SELECT file_name FROM statements WHERE id = \(id)
            UNION ALL SELECT name || ': ' || purpose FROM payouts WHERE id = \(id)
            UNION ALL SELECT name FROM organisations WHERE id = \(id)
            UNION ALL SELECT '@' || username FROM members WHERE id = \(id) AND is_deleted = 0
            """)
        let name = try stored ?? bankLine(id) ?? pots.label(of: ID(id)).title
        names[id] = name
        return name
    }

    /// By its own id, or that of one of its assignments.
    private func bankLine(_ id: String) throws -> String? {
        let query: SQL = """
            SELECT day, amount, COALESCE(name, text) AS party FROM bank_lines WHERE id = \(id)
            UNION ALL SELECT day, bank_lines.amount, COALESCE(name, text) FROM assignments
                JOIN bank_lines ON bank_lines.id = line_id WHERE assignments.id = \(id)
            """
        let lines: [String] = try db.all(query) { row in
            let party: String = try row["party"]
            let minor: Int = try row["amount"]
            let day: Day = try row["day"]
            return "\(party) (\(language.spell(money(minor), exact: true)), \(language.spell(day)))"
        }
        return lines.first
    }
}
