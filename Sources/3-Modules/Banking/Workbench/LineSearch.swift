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
        return try WordIndex.bankLines.conditions(for: words, in: db)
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
        let text = WordIndex.text(of: texts.flatMap(WordIndex.words) + numbers)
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
