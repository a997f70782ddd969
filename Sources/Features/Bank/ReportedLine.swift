import CollettaAPI
import Formats

/// A movement, and the report that told of it. It is a class, so that a long file's lines are held only once.
final class ReportedLine: Sendable {
    let movement: Movement
    let source: Statement.Source
    let reportID: String?

    init(movement: Movement, source: Statement.Source, reportID: String?) {
        self.movement = movement
        self.source = source
        self.reportID = reportID
    }

    var day: Day { movement.day }
    var minor: Int { movement.amount.minor }

    /// Everywhere that a payer's reference may stand.
    var searchedText: String { movement.text + " or " + (movement.endToEndID ?? "") }
    var references: [PaymentReference] { PaymentReference.found(in: searchedText) }
    var namesStripe: Bool { SearchText.words((movement.name ?? "") + " " + movement.text).contains("stripe") }
}

/// What tells two lines of the same day and amount apart, besides the bank's ids.
struct LineDetails: Hashable {
    let account: String
    let nameWords: [String]
    let text: String
    let endToEndID: String?
    let references: Set<PaymentReference>
    let isReversal: Bool

    init(_ line: ReportedLine) {
        // One report may give a Czech account in its domestic form, and another as an IBAN.
        account =
            line.movement.account.map {
                ($0.utf8.contains(UInt8(ascii: "/")) ? IBAN($0)?.description : nil) ?? $0.squeezed
            } ?? ""
        nameWords = SearchText.words(line.movement.name ?? "")
        text = SearchText.words(line.movement.text).joined()
        endToEndID = line.movement.endToEndID
        references = Set(line.references)
        isReversal = line.movement.isReversal

    }

    /// Whether it says nothing of a single payer, as with the total of a batch.
    var isImpersonal: Bool { account.isEmpty && references.isEmpty }

    /// Whether they cannot be the same payment.
    func contradicts(_ other: LineDetails) -> Bool {
        if !references.isEmpty, !other.references.isEmpty, references.isDisjoint(with: other.references) { return true }
        if account != other.account, !account.isEmpty, account.utf8.count == other.account.utf8.count { return true }
        if account != other.account, IBAN(account) != nil, IBAN(other.account) != nil { return true }
        return references.isEmpty && namesOtherPayer(than: other)
    }

    /// Reports shorten names and swap their parts, so only names with no word in common differ.
    func namesOtherPayer(than other: LineDetails) -> Bool {
        (account.isEmpty || account != other.account) && !nameWords.isEmpty && !other.nameWords.isEmpty
            && Set(nameWords).isDisjoint(with: other.nameWords)
    }

    /// Whether nothing speaks against their being the same payment. Everyone who scans a poster has one reference.
    func allows(_ other: LineDetails) -> Bool {
        !contradicts(other) && !namesOtherPayer(than: other) && isReversal == other.isReversal
    }

    /// Whether one could be the other with some of it left out.
    func isCompatible(with other: LineDetails) -> Bool {
        guard allows(other), endToEndID == nil || other.endToEndID == nil || endToEndID == other.endToEndID else {
            return false
        }
        return (!references.isEmpty && references == other.references) || text.isEmpty || other.text.isEmpty
            || text.contains(other.text) || other.text.contains(text)
    }
}
