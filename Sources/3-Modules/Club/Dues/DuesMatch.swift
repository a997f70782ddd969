import CollettaAPI
import Kernel
import Storage

/// Whose dues a payment without a reference may be for.
package struct DuesMatch {
    /// Those with open dues whom the line names, or whose account it comes from.
    package private(set) var candidates: [ID<Contact>] = []
    /// Whom it pays for, if nothing else fits.
    package private(set) var sure: [ID<Contact>]?
    /// Several people who together have just its amount open.
    package private(set) var together: [ID<Contact>]?
    package private(set) var isByAccount = false
    /// Whether its amount is just what a candidate has open.
    package private(set) var hasOpenAmount = false
    /// Of the candidates' open dues.
    package private(set) var categories: Set<ID<BookCategory>> = []

    private static let duesWords = FoldedName.folded("beitrag dues membership prispev clensk cuota quota cotisation")
    private static let donationWords: Set = [
        "spende", "spenden", "donation", "gift", "dar", "don", "donativo", "donacion", "donazione",
    ]
    /// A payment from longer before the dues fall due is for something else.
    private static let earliestDays = 366

    package init(_ minor: Int, from payer: Payer, text: String, on day: Day, in context: Context<some Reading>) throws {
        let words = Array(FoldedName.folded(text.cut(toScalars: 300)).prefix(16))
        let parties = try Parties(payer: payer, words: words, in: context)
        let mentioned = parties.named + parties.payers
        guard !mentioned.isEmpty else { return }
        let relatives = try context.charges.relatives(of: mentioned)
        let open = try context.db.openCharges(of: (mentioned + relatives).map(\.id))
        guard !open.isEmpty else { return }

        func charges(of people: [PersonRecord]) -> [ChargeRecord] {
            open.filter { charge in people.contains { $0.id == charge.person } }
        }
        func owesIt(_ person: PersonRecord) -> Bool {
            charges(of: [person]).open == minor || charges(of: [person]).contains { $0.open == minor }
        }
        let dues = try Set(open.map(\.dues)).map(context.db.dues)
        let meant = parties.named.isEmpty ? parties.payers : parties.named
        let family = meant + relatives.filter { relative in meant.contains { $0.family == relative.family } }
        let group = [meant, mentioned, family].first { charges(of: $0).open == minor }
        let owing = mentioned.filter(owesIt)
        candidates = (mentioned + relatives).filter { !charges(of: [$0]).isEmpty }.map(\.id)
        isByAccount = parties.isByAccount
        hasOpenAmount = group != nil || !owing.isEmpty
        let debtors = group?.filter { !charges(of: [$0]).isEmpty }.map(\.id)
        together = debtors?.count ?? 0 > 1 ? debtors : nil
        categories = Set(dues.map(\.category))

        guard parties.areClear, !words.contains(where: Self.donationWords.contains),
            dues.allSatisfy({ day >= $0.dueOn.adding(days: -Self.earliestDays) }), owing.count <= 1
        else { return }
        if let one = owing.first {
            if meant.count == 1 || parties.named.isEmpty, meant.contains(where: { $0.id == one.id }) { sure = [one.id] }
        } else if let debtors {
            sure = debtors
        } else if isByAccount, mentioned.count == 1, minor < charges(of: meant).open, Self.mention(dues, in: words) {
            sure = meant.map(\.id)
        }
    }

    private static func mention(_ dues: [DuesRecord], in words: [String]) -> Bool {
        let titles = dues.flatMap { FoldedName.folded($0.title) }.filter { $0.count >= 4 }
        return words.contains { word in
            titles.contains(word) || duesWords.contains { word == $0 || ($0.count > 3 && word.contains($0)) }
        }
    }
}

/// The listed people that a bank line points to.
private struct Parties {
    /// By the account, and by the payer's name unless that is the name of the account's holder.
    private(set) var payers: [PersonRecord]
    /// Others whom its text names, as a parent names a child.
    private(set) var named: [PersonRecord] = []
    let isByAccount: Bool
    /// False where there are namesakes, or a name fits only in part.
    private(set) var areClear = true

    init(payer: Payer, words: [String], in context: Context<some Reading>) throws {
        payers = try context.givers.holders(ofAccountOf: payer).filter { $0.standing == .listed }
        isByAccount = !payers.isEmpty
        let long = words.filter { $0.count > 1 }
        let textKeys = long.indices.flatMap { index in
            (long.dropFirst(index + 1).prefix(3) + payer.folded.words).map { FoldedName.key(long[index], $0) }
        }
        let listed = try context.db.people(listedUnder: payer.folded.soughtKeys + textKeys)
            .filter { $0.standing == .listed }.map { (person: $0, name: FoldedName($0.name)) }
        if !isByAccount {
            findPayers(called: payer.folded, among: listed)
        } else if !payers.contains(where: { FoldedName($0.name).isClose(to: payer.folded) }) {
            // The account has paid for someone else, and its holder may owe dues too.
            payers += listed.filter { $0.name.fit(in: payer.folded)?.isClose == true }.map(\.person)
        }
        findNamed(in: long, paidBy: payer.folded, among: listed)
    }

    private mutating func findPayers(called name: FoldedName, among listed: [(person: PersonRecord, name: FoldedName)])
    {
        let all = listed.compactMap { entry in entry.name.fit(in: name).map { (person: entry.person, fit: $0) } }
        // “Eva-Maria Pohl” is no rival for “Eva-Maria Beck”.
        let fits = all.filter { one in
            one.fit.isClose
                || !all.contains { $0.fit.isClose && one.fit.positions.isStrictSubset(of: $0.fit.positions) }
        }
        payers = fits.map(\.person)
        let areApart = fits.allSatisfy { one in fits.count { one.fit.positions.isSubset(of: $0.fit.positions) } == 1 }
        areClear = areApart && fits.allSatisfy(\.fit.isClose)
    }

    /// A first name alone counts with the payer's last name.
    private mutating func findNamed(
        in words: [String], paidBy payer: FoldedName, among listed: [(person: PersonRecord, name: FoldedName)]
    ) {
        let payerKeys = payers.map { FoldedName($0.name).key }
        let found = listed.filter { entry in
            let inText = entry.name.words.filter(words.contains)
            let ends = [entry.name.words.first, entry.name.words.last].compactMap { $0 }
            return entry.name.words.count > 1 && ends.allSatisfy { inText.contains($0) || payer.words.contains($0) }
                && inText.contains { !payer.words.contains($0) }
        }
        let families = isByAccount ? Set(payers.compactMap(\.family)) : []
        let relatives = found.filter { $0.person.family.map(families.contains) == true }
        // A first name that the account's own family has means nobody outside it.
        let taken = relatives.map(\.name.words.first) + payers.map { FoldedName($0.name).words.first }
        let outsiders = found.filter { entry in
            !relatives.contains { $0.person.id == entry.person.id }
                && (families.isEmpty || !taken.contains(entry.name.words.first))
        }
        let others = (relatives + outsiders).filter { !payerKeys.contains($0.name.key) }
        guard !others.isEmpty else { return }
        let firstNames = others.map(\.name.words.first)
        areClear = areClear && Set(firstNames).count == firstNames.count
        named = others.map(\.person)
    }
}
