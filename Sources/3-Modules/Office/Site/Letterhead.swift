import Club
import CollettaAPI
import Formats
import Identity
import Kernel
import Languages
import Storage

/// The top of a letter from the club. The address fits the window of a DL envelope.
struct Letterhead: Codable, Sendable {
    /// The club's legal name, and then its address.
    var sender: [String]
    var day: Day
    var isPlay: Bool

    private static let lettersPerFile = 500

    init(in context: Context<some Reading>) throws {
        let account = try context.db.mainAccount()
        let typed = try context.db.site().address?.split(separator: "\n").map(String.init)
        let known = account.address.map { [$0.street, "\($0.postalCode) \($0.town)"] }
        sender = [account.holder] + (typed ?? known ?? []).filter { $0 != account.holder }
        day = context.today
        isPlay = context.installation.isSandbox
    }

    /// The end of a query for one file's letters.
    static func limit(ofPart part: Int?) throws -> SQL {
        "LIMIT \(lettersPerFile) OFFSET \((try Input.number(part ?? 1, "part", in: 1...10_000) - 1) * lettersPerFile)"
    }

    func start(_ document: PDFDocument, to recipient: [String], title: String, in language: Language) {
        document.startPage()
        document.text(sender.first ?? "", .heading)
        document.text(sender.dropFirst().joined(separator: " · "), .fine)
        if isPlay { document.text(language(Message("This is play money.")), .strong) }
        document.skip(toDepth: 165)
        document.text(recipient.joined(separator: "\n"))
        document.skip(toDepth: 275)
        document.row("", [language.spell(day)])
        document.text(title, .title)
        document.skip(10)
    }
}

extension Context {
    /// A member's own, and otherwise that of the operator who writes.
    func language(of person: PersonRecord, otherwise code: String) throws -> Language {
        Language.named(try person.member.map(members.find)?.language ?? code) ?? .english
    }
}
