import CollettaAPI
import Formats
import Kernel
import Storage

extension BankLines {
    /// An IBAN, a reference and an amount are found however they are spelt.
    func conditions(searching query: String) throws -> SQL {
        let references = PaymentReference.found(in: query).map { String($0.number) }
        let words =
            if let iban = IBAN(query) {
                WordIndex.words(iban.description)
            } else if !references.isEmpty {
                references
            } else if let amount = amountWord(query) {
                [amount]
            } else {
                query.split(separator: " ").map(String.init).flatMap {
                    amountWord($0).map { [$0] } ?? WordIndex.words($0)
                }
            }
        let others = try lines(ofPeopleCalled: words) + WordIndex.bankLines.rows(endingInStumpOf: words, in: db)
        return try WordIndex.bankLines.conditions(for: words, or: others, in: db)
    }

    /// A parent pays for a child. Words that many people have are sought in the lines alone.
    private func lines(ofPeopleCalled words: [String]) throws -> [String] {
        guard words.allSatisfy({ $0.first?.isLetter == true }) else { return [] }
        let limit = 10
        let people: [ID<Contact>] = try db.values(
            "SELECT id FROM people WHERE 1 = 1 \(WordIndex.people.conditions(for: words, in: db)) LIMIT \(limit + 1)")
        return (1...limit).contains(people.count) ? try db.values("\(linesOfPeople(people)) LIMIT 500") : []
    }

    /// Nil for bare digits, which may as well start an invoice's number.
    private func amountWord(_ text: String) -> String? {
        guard !text.utf8.allSatisfy(\.isDigit), text.utf8.contains(where: \.isDigit),
            let amount = try? Money(
                typed: text, currency: installation.currency, decimalMark: language.decimalMark, field: "q")
        else { return nil }
        return money(abs(amount.minor)).decimal
    }
}

extension BankLines where DB == Writing {
    func index(_ record: BankLineRecord) throws {
        let movement = record.line.movement
        let texts = [movement.name, movement.text, movement.account, record.line.iban, record.note].compactMap { $0 }
        let numbers = record.line.references.map { String($0.number) } + [money(abs(record.line.minor)).decimal]
        // Banks cut names at 27, 35 or 70 letters.
        let cutName = movement.name.flatMap { [27, 35, 70].contains($0.count) ? $0 : nil }
        let stumps = WordIndex.words(cutName ?? "").suffix(1).map(WordIndex.stump)
        let text = WordIndex.text(of: texts.flatMap(WordIndex.words) + numbers + stumps)
        let old: String? = try db.value("SELECT search_text FROM bank_lines WHERE id = \(record.id)")
        try db.relist(record.id, in: .bankLines, from: old ?? "", to: text)
        try db.execute("UPDATE bank_lines SET search_text = \(text) WHERE id = \(record.id)")
    }

    /// Leaves any more than that to a job, so that booking a long statement does not wait for them.
    func indexNewest(_ limit: Int) throws {
        let records = try all(where: "search_text IS NULL ORDER BY id DESC LIMIT \(limit + 1)")
        for record in records.prefix(limit) { try index(record) }
        if records.count > limit { try enqueue(IndexBankLines()) }
    }
}

struct IndexBankLines: DatabaseJob {
    static let kind = "index-bank-lines"

    func run(in context: WriteContext) throws { try context.bankLines.indexNewest(200) }
}

/// A query for the lines of their dues, donations and gifts.
func linesOfPeople(_ people: [ID<Contact>]) -> SQL {
    """
    SELECT line_id FROM assignments WHERE person_id IN (\(list: people)) AND reversed_at IS NULL
    UNION ALL SELECT line_id FROM gift_givers JOIN assignments ON assignments.gift_id = gift_givers.gift_id
    WHERE gift_givers.person_id IN (\(list: people)) AND reversed_at IS NULL
        AND gift_givers.person_id IN (SELECT id FROM people WHERE id IN (\(list: people)) AND standing <> 'hidden')
    """
}
