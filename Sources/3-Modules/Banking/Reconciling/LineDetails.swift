import CollettaAPI
import Formats

/// How much two lines of the same amount look like one payment. It is a hint: only balances prove.
enum Likeness: Comparable {
    /// They quote other references, or name other accounts.
    case contradictory
    /// Their names or texts differ, as two kinds of report may make them.
    case unlike
    /// Nothing speaks for it or against it.
    case possible
    /// One could be the other with some of it left out.
    case alike
}

/// What tells two lines of the same amount apart, besides their days and the bank's ids.
final class LineDetails {
    private let source: Statement.Source
    private let account: String
    private let nameWords: [String]
    private let textWords: [String]
    private let text: String
    private let endToEndID: String?
    private let references: Set<PaymentReference>
    private let isReversal: Bool

    init(_ line: ReportedLine) {
        source = line.source
        // One report may give a Czech account in its domestic form, and another as an IBAN.
        let written = line.movement.account ?? ""
        account = (written.utf8.contains(UInt8(ascii: "/")) ? line.iban : nil) ?? written.squeezed
        nameWords = SearchText.words(line.movement.name ?? "").sorted()
        textWords = SearchText.words(line.movement.text)
        text = textWords.joined()
        endToEndID = line.movement.endToEndID
        references = Set(line.references)
        isReversal = line.movement.isReversal
    }

    /// Whether it says nothing of a single payer, as with the total of a batch.
    var isImpersonal: Bool { account.isEmpty && references.isEmpty }

    /// Values that the same payment is likely to share, the most telling first. Zero stands for one that it lacks.
    private(set) lazy var clues: [Int] = {
        let parts = [
            account + " " + nameWords.joined() + " " + text, account, nameWords.joined(),
            references.map(\.number).min().map(String.init) ?? "", text,
        ]
        return parts.enumerated().map { $1.isEmpty ? 0 : $1.hashValue &+ $0 }
    }()

    static let clueCount = 5

    func likeness(to other: LineDetails) -> Likeness {
        let sharesReference = !references.isDisjoint(with: other.references)
        if !references.isEmpty, !other.references.isEmpty, !sharesReference { return .contradictory }
        if namesOtherAccount(than: other) { return .contradictory }
        if namesOtherPayer(than: other) { return .unlike }
        // One kind of report spells one payment the same way each time.
        let isSameKind = source == other.source
        if isSameKind, isReversal != other.isReversal { return .unlike }
        if isSameKind, let endToEndID, let otherID = other.endToEndID, endToEndID != otherID { return .unlike }
        if !isSameKind, mayNameOtherPayer(than: other) || other.mayNameOtherPayer(than: self) { return .possible }
        if text.isEmpty || other.text.isEmpty || text.contains(other.text) || other.text.contains(text) {
            return .alike
        }
        guard sharesReference else {
            return isSameKind && references.isEmpty && other.references.isEmpty ? .unlike : .possible
        }
        // Everyone who scans a poster has one reference, and some files have the payer's name only in the text.
        let areNameless = nameWords.isEmpty && other.nameWords.isEmpty && account.isEmpty
        return isSameKind && areNameless && min(ownWordCount(beside: other), other.ownWordCount(beside: self)) >= 2
            ? .unlike : .alike
    }

    private func namesOtherAccount(than other: LineDetails) -> Bool {
        guard account != other.account, !account.isEmpty, !other.account.isEmpty else { return false }
        return account.utf8.count == other.account.utf8.count || (IBAN(account) != nil && IBAN(other.account) != nil)
    }

    /// Reports shorten names and swap their parts.
    private func namesOtherPayer(than other: LineDetails) -> Bool {
        guard account.isEmpty || account != other.account, !nameWords.isEmpty, !other.nameWords.isEmpty else {
            return false
        }
        if source == other.source { return !isShortening(of: other) && !other.isShortening(of: self) }
        // Some formats put the message where the name should be.
        return Set(nameWords).isDisjoint(with: other.nameWords + other.textWords)
            && Set(other.nameWords).isDisjoint(with: textWords)
    }

    /// Whether the other has words that may be a name, and this one's name is not among them.
    private func mayNameOtherPayer(than other: LineDetails) -> Bool {
        guard account.isEmpty || account != other.account, !nameWords.isEmpty else { return false }
        if isNamed(among: other.nameWords + other.textWords) { return false }
        return other.nameWords.isEmpty
            ? other.ownWordCount(beside: self) >= 2 : !other.isNamed(among: nameWords + textWords)
    }

    private func isShortening(of other: LineDetails) -> Bool { isNamed(among: other.nameWords) }

    private func isNamed(among words: [String]) -> Bool {
        nameWords.allSatisfy { word in
            words.contains { $0 == word || (word.first?.isLetter == true && $0.hasPrefix(word)) }
        }
    }

    private func ownWordCount(beside other: LineDetails) -> Int {
        Set(textWords).subtracting(other.textWords).count { $0.allSatisfy(\.isLetter) }
    }
}
