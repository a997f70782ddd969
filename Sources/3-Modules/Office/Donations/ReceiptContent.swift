import CollettaAPI
import Formats
import Kernel
import Languages
import Storage

/// All that a receipt says, as it was when it was issued.
struct ReceiptContent: StoredAsJSON, Sendable {
    struct Item: Codable, Equatable {
        var day: Day
        var amount: Money
        var purpose: String
    }

    var number: String
    var language: String
    var letterhead: Letterhead
    var wording: ReceiptWording
    /// Their name, and then their address.
    var giver: [String]
    var items: [Item]
    var total: Money
    /// The number of the receipt that it takes the place of.
    var replaces: String?

    var t: Language { Language.named(language) ?? .english }
    var title: Message { Message("Donation receipt \(number)") }

    private var opening: Message {
        let club = letterhead.sender.first ?? ""
        let name = giver.first ?? ""
        let years = Set(items.map { $0.day.parts.year })
        guard years.count == 1, let year = years.first else {
            return Message("\(club) has received these donations from \(name).")
        }
        return Message("\(club) received these donations from \(name) in \(String(year)).")
    }

    func write(to document: PDFDocument) {
        letterhead.start(document, to: giver, title: t(title), in: t)
        if let replaces { document.text(t(Message("It replaces receipt \(replaces), which is void.")), .strong) }
        document.text(t(opening))
        document.skip(10)
        for item in items {
            let purpose = item.amount.minor < 0 ? t(Message("Paid back")) : item.purpose.nonEmpty ?? t(Message("Gift"))
            document.row("\(t.spell(item.day)) · \(purpose)", [t.spell(item.amount, exact: true)])
        }
        document.rule()
        document.row(t(Message("Total")), [t.spell(total, exact: true)], .strong)
        document.text(t(Message("In words: \(t.spellOut(total))")), .fine)
        let standard = t(Message("These donations are on no other receipt. Thank you for your support."))
        document.skip(16)
        document.text(wording.text ?? standard)
        if let signer = wording.signer {
            document.keepTogether(80)
            document.skip(48)
            document.text(signer)
        }
        document.skip(16)
        document.text(wording.legalDetails ?? "", .fine)
    }
}
