import CollettaAPI
import Formats
import Storage

/// Finds rows that are too many to list under every three letters, as a `SearchIndex` does.
///
/// Each row is listed under its words. A part of a word is the start of one of its endings, which are kept once for
/// each distinct word.
package enum WordIndex: String, SQLConvertible {
    case bankLines = "l"
    case people = "p"

    /// Past this many rows with a word, reading the table in its order fills a page sooner than sorting them would.
    private var commonCount: Int { self == .people ? 600 : 1500 }

    /// Letters and digits are words apart, since banks run them together.
    package static func words(_ text: String) -> [String] {
        SearchText.wordsWithoutUmlauts(text).flatMap { word in
            var runs = [String.UnicodeScalarView()]
            for scalar in word.unicodeScalars {
                if let last = runs[runs.count - 1].last, isDigit(last) != isDigit(scalar) { runs.append(.init()) }
                runs[runs.count - 1].append(scalar)
            }
            return runs.map { String($0) }
        }
    }

    /// What goes in a row's `search_text` column.
    package static func text(of words: [String]) -> String {
        var seen: Set<String> = []
        return words.filter { seen.insert($0).inserted }.map { " " + $0.cut(toScalars: 60) }.joined()
    }

    /// Conditions, each after an `AND`, for the rows that have all these words.
    ///
    /// Three letters or more match anywhere in a word. Digits, and fewer letters, match its start.
    /// `others` are rows that fit whatever words they have.
    package func conditions(for words: [String], or others: [String] = [], in db: Reading) throws -> SQL {
        guard !words.isEmpty else { return "AND 1 = 0" }
        var conditions: [SQL] = []
        var rarest: (places: SQL?, count: Int) = (nil, commonCount)
        for word in words.prefix(10).map({ $0.cut(toScalars: 60) }) {
            let isAnywhere = Self.isOfLetters(word)
            conditions.append("search_text LIKE \((isAnywhere ? "%" : "% ") + word + "%")")
            guard rarest.count > 30 else { continue }
            guard let places = try isAnywhere ? places(holding: word, in: db) : places(starting: word) else { continue }
            let count = try db.count(upTo: rarest.count, places)
            if count < rarest.count { rarest = (places, count) }
        }
        let hasAll = conditions.joined(separator: " AND ")
        guard !others.isEmpty else {
            return "AND \(hasAll) \(rarest.places.sql { "AND id IN (SELECT subject_id FROM \($0))" })"
        }

        let isListed = rarest.places.sql {
            "AND id IN (SELECT subject_id FROM \($0) UNION ALL SELECT id FROM \(table) WHERE id IN (\(list: others)))"
        }
        return "AND (\(hasAll) OR id IN (\(list: others))) \(isListed)"
    }

    /// What to list a row under as well, if this last word of it may have been cut short.
    package static func stump(_ word: String) -> String { word + "~" }

    /// The rows that have these words, with a stump in place of the last.
    package func rows(endingInStumpOf words: [String], in db: Reading) throws -> [String] {
        guard let last = words.last?.cut(toScalars: 60), Self.isOfLetters(last) else { return [] }
        let stumps = (3..<max(last.count, 3)).map { Self.stump(String(last.prefix($0))) }
        let hasRest: [SQL] = words.dropLast().prefix(10).map { "AND search_text LIKE \("%" + $0 + "%")" }
        return try db.values(
            """
            SELECT id FROM \(table) WHERE id IN (SELECT subject_id FROM word_places WHERE kind = \(self) AND word IN (\(list: stumps)))
            \(hasRest.joined(separator: " ")) LIMIT 200
            """)
    }

    private var table: SQL { self == .people ? "people" : "bank_lines" }

    /// Nil for a part of very many words.
    private func places(holding part: String, in db: Reading) throws -> SQL? {
        let limit = 200
        let words: [String] = try db.values(
            """
            SELECT DISTINCT word FROM word_endings
            WHERE kind = \(self) AND ending >= \(part) AND ending < \(part + "\u{10FFFF}") LIMIT \(limit)
            """)
        return words.count == limit ? nil : "word_places WHERE kind = \(self) AND word IN (\(list: words))"
    }

    private func places(starting start: String) -> SQL {
        "word_places WHERE kind = \(self) AND word >= \(start) AND word < \(start + "\u{10FFFF}")"
    }

    fileprivate static func isOfLetters(_ word: String) -> Bool {
        word.unicodeScalars.count >= 3 && !word.unicodeScalars.contains(where: isDigit)
    }

    /// Those of three letters or more.
    fileprivate static func endings(of word: String) -> [String] {
        let letters = word.unicodeScalars
        return letters.indices.dropLast(2).map { String(letters[$0...]) }
    }

    private static func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }
}

extension Writing {
    /// Both texts are values of `search_text`.
    package func relist(_ id: ID<some Any>, in index: WordIndex, from old: String, to new: String) throws {
        let before = Set(old.split(separator: " ").map(String.init))
        let after = Set(new.split(separator: " ").map(String.init))
        for word in before.subtracting(after) {
            try execute("DELETE FROM word_places WHERE kind = \(index) AND word = \(word) AND subject_id = \(id)")
            // An erased person's name must not stay behind.
            for ending in try endings(ofUnused: word, in: index) {
                try execute("DELETE FROM word_endings WHERE kind = \(index) AND ending = \(ending) AND word = \(word)")
            }
        }
        for word in after.subtracting(before) {
            for ending in try endings(ofUnused: word, in: index) {
                try execute("INSERT INTO word_endings (kind, ending, word) VALUES (\(index), \(ending), \(word))")
            }
            try execute("INSERT INTO word_places (kind, word, subject_id) VALUES (\(index), \(word), \(id))")
        }
    }

    /// None for a word that some row is listed under.
    private func endings(ofUnused word: String, in index: WordIndex) throws -> [String] {
        let isUsed: SQL = "SELECT 1 FROM word_places WHERE kind = \(index) AND word = \(word)"
        return try !WordIndex.isOfLetters(word) || exists(isUsed) ? [] : WordIndex.endings(of: word)
    }
}
