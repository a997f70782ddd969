import Club
import CollettaAPI
import Formats
import Giving
import Kernel
import Storage

struct RuleRecord: Sendable {
    var id: ID<Rule>
    var text: String?
    var name: String?
    var account: String?
    var isForCredits: Bool
    var target: Target
}

extension RuleRecord: Record {
    static let table = Table<Self>(
        "rules",
        blank: RuleRecord(id: .blank, isForCredits: false, target: Target(kind: .category)),
        [
            .key("id", \.id),
            .fixed("text", \.text),
            .fixed("name", \.name),
            .fixed("account", \.account),
            .fixed("is_for_credits", \.isForCredits),
            .fixed("kind", \.target.kind),
            .changing("target_id", \.target.id),
        ])
}

/// A rule as it is held against many lines. Case, accents, spaces and punctuation do not count, since banks change them.
struct RuleTest: Sendable {
    /// What a rule looks at.
    struct Subject {
        fileprivate let text: String
        fileprivate let name: String
        fileprivate let account: String?
        fileprivate let isCredit: Bool

        init(_ line: ReportedLine) {
            text = folded(line.movement.text)
            name = folded(line.movement.name)
            account = line.movement.account?.asAccountKey
            isCredit = line.minor > 0
        }
    }

    private let text: String
    private let name: String
    private let account: String?
    private let isForCredits: Bool?

    init(text: String?, name: String?, account: String?, isForCredits: Bool?) {
        self.text = Self.folded(text)
        self.name = Self.folded(name)
        self.account = account?.asAccountKey.nonEmpty
        self.isForCredits = isForCredits
    }

    init(_ rule: RuleRecord) {
        self.init(text: rule.text, name: rule.name, account: rule.account, isForCredits: rule.isForCredits)
    }

    var matchesEverything: Bool { text.isEmpty && name.isEmpty && account == nil }

    func matches(_ line: Subject) -> Bool {
        isForCredits ?? line.isCredit == line.isCredit && account ?? line.account == line.account
            && Self.holds(line.text, text) && Self.holds(line.name, name)
    }

    /// Spaces stay, so that “rent” is not found in “their entry”, unless a bank has broken the word.
    private static func holds(_ whole: String, _ part: String) -> Bool {
        guard !part.isEmpty, whole.utf8.firstRange(of: part.utf8) == nil else { return true }
        return part.utf8.count >= 8
            && whole.filter { $0 != " " }.utf8.firstRange(of: part.filter { $0 != " " }.utf8) != nil
    }

    private static func folded(_ text: String?) -> String { SearchText.words(text ?? "").joined(separator: " ") }
}
