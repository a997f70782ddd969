import CollettaAPI
import Formats

/// A name without what banks change about it: case, accents, `ue` for `ü`, titles and punctuation. It does no I/O.
package struct FoldedName: Sendable {
    /// How a register's name is found in a bank's.
    struct Fit: Equatable {
        /// Which of the bank's words stand for it. Two people with the same are namesakes.
        var positions: Set<Int>
        /// Whether it has the first and the last name, and nothing speaks for someone else.
        var isClose: Bool
    }

    let words: [String]
    /// As in “Hans und Erika Müller”, or “Hans Müller Erika Müller”.
    private let isJoint: Bool
    /// Banks cut names at 27 letters, and some sooner.
    private let mayBeCut: Bool

    private static let titles: Set = [
        "dr", "prof", "med", "ing", "dipl", "mgr", "bc", "mudr", "judr", "phd", "mr", "mrs", "ms", "herr", "herrn",
        "frau",
    ]
    private static let conjunctions: Set = ["und", "and", "oder", "or", "et", "u", "a", "e", "y", "o"]

    package init(_ text: String) {
        let parts = text.cut(toScalars: 140).utf8.split(separator: UInt8(ascii: ","), maxSplits: 1).reversed()
        let spelt = Array(parts.joined(separator: " ".utf8)).split(separator: UInt8(ascii: "&")).joined(
            separator: " and ".utf8)
        var words = Self.folded(String(decoding: Array(spelt), as: UTF8.self)).filter {
            !Self.titles.contains($0)
        }
        let conjunction = words.indices.dropFirst().dropLast().first { Self.conjunctions.contains(words[$0]) }
        let repeated = words.count == 4 ? (0...1).first { words[$0] == words[$0 + 2] } : nil
        let surplus = words.count > 3 ? conjunction ?? repeated : nil
        isJoint = surplus != nil
        if let surplus { words.remove(at: surplus) }
        self.words = Array(words.prefix(8))
        mayBeCut = text.unicodeScalars.count >= 18
    }

    /// The same for every order of the same words.
    package var key: String { words.sorted().joined(separator: " ") }

    /// The words of any text, folded in the same way.
    package static func folded(_ text: String) -> [String] {
        SearchText.wordsWithoutUmlauts(text).filter { $0.utf8.first?.isDigit != true }
    }

    /// What a person of this name is listed under.
    var listedKeys: Set<String> {
        guard let first = words.first, let last = words.last else { return [] }
        guard words.count > 1 else { return [first] }
        let pairs = words.dropFirst().flatMap {
            [Self.key(first, $0), Self.key(first.prefix(1), $0), Self.key(first, $0.prefix(1))]
        }
        return Set(pairs + [first + last, last + first])
    }

    /// What to look under for the people that a bank may mean by this name.
    var soughtKeys: [String] {
        let pairs = words.indices.flatMap { index in words[..<index].map { Self.key($0, words[index]) } }
        let cut = mayBeCut ? words.filter { (2...3).contains($0.count) } : []
        return words + pairs + cut.flatMap { stump in words.map { Self.key($0, stump.prefix(1)) } }
    }

    static func key(_ one: some StringProtocol, _ other: some StringProtocol) -> String {
        [String(one.prefix(4)), String(other.prefix(4))].sorted().joined(separator: " ")
    }

    /// Nil unless a bank could mean this person by that name.
    func fit(in bank: FoldedName) -> Fit? {
        guard let first = words.first, let last = words.last else { return nil }
        if words.count > 1, bank.words == [first + last] || bank.words == [last + first] {
            return Fit(positions: [0], isClose: true)
        }
        var places = [Int?](repeating: nil, count: words.count)
        func place(by matches: (_ bank: String, _ own: String) -> Bool) {
            for index in words.indices where places[index] == nil {
                places[index] = bank.words.indices.first {
                    !places.contains($0) && matches(bank.words[$0], words[index])
                }
            }
        }
        place { $0 == $1 }
        guard places.contains(where: { $0 != nil }) else { return nil }
        let edges = [bank.words.first, bank.words.last]
        place { $1.hasPrefix($0) && ($0.count == 1 || (bank.mayBeCut && edges.contains($0))) }
        let positions = Set(places.compactMap { $0 })
        guard places[0] != nil, positions.count >= min(2, words.count) else { return nil }
        let unexplained = bank.words.indices.count { !positions.contains($0) && bank.words[$0].count > 1 }
        return Fit(
            positions: positions, isClose: places[words.count - 1] != nil && unexplained <= (bank.isJoint ? 1 : 0))
    }

    /// Whether the two may well be one person's.
    package func isClose(to other: FoldedName) -> Bool {
        fit(in: other)?.isClose == true || other.fit(in: self)?.isClose == true
    }
}
