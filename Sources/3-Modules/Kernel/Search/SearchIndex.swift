import CollettaAPI
import Formats
import Storage

/// Finds text by any part of its words, the same way on both databases.
///
/// Each subject is listed under every three letters in a row of its words, and under their first one and two.
/// A search walks the list of one rare piece of the query, and checks the rest against the subject's `search_text`.
package enum SearchIndex: String, SQLConvertible {
    case pots = "p"
    case members = "m"
    /// There are many, and they are looked up as a title is typed, so only the starts of their words are listed.
    case products = "s"

    fileprivate static let longestStart = 5

    /// What goes in a subject's `search_text` column.
    package static func text(_ text: String) -> String {
        SearchText.words(text).map { " " + $0 }.joined()
    }

    func pieces(ofIndexed text: String) -> Set<String> {
        Set(
            text.split(separator: " ").flatMap { word -> [String] in
                let scalars = word.unicodeScalars
                let starts = (1...(self == .products ? Self.longestStart : 2)).map { " " + String(scalars.prefix($0)) }
                return self == .products ? starts : starts + Self.triples(in: String(word))
            })
    }

    fileprivate static func triples(in word: String) -> [String] {
        let scalars = Array(word.unicodeScalars)
        return scalars.indices.dropLast(2).map { String(String.UnicodeScalarView(scalars[$0..<$0 + 3])) }
    }
}

/// The parts of a query that narrow a table to the subjects that hold all the words of a search.
package struct Search {
    /// `FROM` it, then `CROSS JOIN` the table, which makes SQLite keep that order.
    package static let source: SQL = "search_pieces"
    /// Equal to the subject's id. Ordering by this one follows the index.
    package static let key: SQL = "search_pieces.subject_id"

    package let condition: SQL

    /// Returns nil for a blank query, which narrows nothing.
    package init?(_ query: String?, in index: SearchIndex, table: SQL, db: Reading) throws {
        guard let query = try Input.optionalLine(query, "q", atMost: 200) else { return nil }
        // A word of one or two letters matches the start of a word; a longer one matches anywhere.
        let needles = SearchText.words(query).prefix(10).map {
            $0.unicodeScalars.count < 3 || index == .products ? " " + $0 : $0
        }
        let pieces = needles.flatMap {
            $0.hasPrefix(" ") ? [$0.cut(toScalars: 1 + SearchIndex.longestStart)] : SearchIndex.triples(in: $0)
        }
        var rarest = (piece: pieces.first ?? "", count: Int.max)
        // Where all are common, the longest is likely the rarest, so it goes first and wins a tie.
        for piece in pieces.suffix(12).sorted(by: { $0.utf8.count > $1.utf8.count })
        where pieces.count > 1 && rarest.count > 30 {
            let count = try db.number(
                """
                SELECT COUNT(*) FROM (
                    SELECT 1 FROM search_pieces WHERE kind = \(index) AND piece = \(piece)
                        LIMIT \(min(rarest.count, 1000))) AS some_rows
                """)
            if count < rarest.count { rarest = (piece, count) }
        }
        let holdsWords: [SQL] = needles.map { "AND \(table).search_text LIKE \("%" + $0 + "%")" }
        condition = """
            search_pieces.kind = \(index) AND search_pieces.piece = \(rarest.piece) AND \(table).id = \(Self.key)
            \(holdsWords.joined(separator: " "))
            """
    }
}

extension Writing {
    /// Both texts are values of `search_text`; an empty one is in no list.
    package func reindex(_ id: ID<some Any>, in index: SearchIndex, from old: String, to new: String) throws {
        let before = index.pieces(ofIndexed: old)
        let after = index.pieces(ofIndexed: new)
        for piece in before.subtracting(after) {
            try execute("DELETE FROM search_pieces WHERE kind = \(index) AND piece = \(piece) AND subject_id = \(id)")
        }
        let rows: [SQL] = after.subtracting(before).map { "(\(index), \($0), \(id))" }
        for start in stride(from: 0, to: rows.count, by: 32) {
            let values = rows[start...].prefix(32).joined(separator: ", ")
            try execute("INSERT INTO search_pieces (kind, piece, subject_id) VALUES \(values) ON CONFLICT DO NOTHING")
        }
    }
}
