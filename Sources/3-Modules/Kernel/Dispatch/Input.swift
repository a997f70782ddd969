import CollettaAPI
import Formats
import Foundation
import Languages

/// Checks of the kinds of input that many operations take. Each returns the value as it is to be stored.
package enum Input {
    package static func line(_ text: String, _ field: String, atMost limit: Int) throws -> String {
        guard let line = try optionalLine(text, field, atMost: limit) else { throw Problem.required(field) }
        return line
    }

    package static func optionalLine(_ text: String?, _ field: String, atMost limit: Int) throws -> String? {
        try cleaned(text, field, limit) { $0.oneLine }.nonEmpty
    }

    /// A one-time code or a grid card's cells, however they were grouped.
    package static func code(_ text: String) -> String {
        text.cut(toScalars: 100).filter { !$0.isWhitespace && !"-,".contains($0) }
    }

    /// Text that keeps its line breaks. It may be empty.
    package static func paragraphs(_ text: String?, _ field: String, atMost limit: Int) throws -> String {
        try cleaned(text, field, limit) { text in
            let kept = text.unicodeScalars.filter {
                $0 == "\n" || $0 == "\t" || ($0.value >= 0x20 && !(0x7F...0x9F).contains($0.value))
            }
            return String(kept).trimmingCharacters(in: .whitespacesAndNewlines)
        }
    }

    package static func requiredParagraphs(_ text: String, _ field: String, atMost limit: Int) throws -> String {
        guard let kept = try paragraphs(text, field, atMost: limit).nonEmpty else { throw Problem.required(field) }
        return kept
    }

    package static func number(_ number: Int, _ field: String, in range: ClosedRange<Int>) throws -> Int {
        guard range.contains(number) else {
            throw Problem.invalid(field, "Enter a number from \(range.lowerBound) to \(range.upperBound).")
        }
        return number
    }

    package static func email(_ text: String, _ field: String = "email") throws -> String {
        guard let address = EmailAddress(text) else {
            throw Problem.invalid(field, "Enter an e-mail address such as name@example.org.")
        }
        return address.text
    }

    package static func iban(_ text: String, _ field: String) throws -> IBAN {
        guard let iban = IBAN(text) else {
            throw Problem.invalid(field, "This is not a valid IBAN or Czech account number. Check it for typos.")
        }
        return iban
    }

    package static func language(_ code: String?) throws -> Language {
        guard let language = Language.named(code ?? Language.english.code) else {
            let codes = LanguageFile.all.map(\.head.code).joined(separator: ", ")
            throw Problem.invalid("language", "Expected one of: \(codes).")
        }
        return language
    }

    private static func cleaned(_ text: String?, _ field: String, _ limit: Int, by clean: (String) -> String) throws
        -> String
    {
        guard let text else { return "" }
        // This runs in the one write transaction, so text that is far too long is not even looked at.
        let kept = text.utf8.count <= 8 * limit ? clean(withoutOverrides(text)) : nil
        guard let kept, kept.unicodeScalars.count <= limit else {
            throw Problem.invalid(field, "Use at most \(limit) characters.")
        }
        return kept
    }

    /// These would turn round the text that follows on a page, such as an amount.
    private static func withoutOverrides(_ text: String) -> String {
        String(
            text.unicodeScalars.filter {
                !(0x202A...0x202E).contains($0.value) && !(0x2066...0x2069).contains($0.value)
            })
    }

    /// For any text that is typed beside a card.
    package static func cardText(_ text: String, _ field: String, atMost limit: Int) throws -> String {
        guard !CardNumber.isFound(in: text.cut(toScalars: 1000)) else {
            throw Problem.invalid(field, "This looks like a card's full number. Never enter that here.")
        }
        return try line(text, field, atMost: limit)
    }

    package static func country(_ text: String, _ field: String) throws -> String {
        let code = text.cut(toScalars: 10).oneLine.uppercased()
        guard code.utf8.count == 2, code.utf8.allSatisfy({ (65...90).contains($0) }) else {
            throw Problem.invalid(field, "Expected a country's two letters, such as DE.")
        }
        return code
    }
}

extension Context {
    /// An amount above zero in the installation's currency, as minor units.
    package func minor(of amount: Money, _ field: String = "amount") throws -> Int {
        guard amount.currency == installation.currency else {
            throw Problem.invalid(field, "This server takes only \(installation.currency.description).")
        }
        guard amount.minor > 0 else { throw Problem.invalid(field, "The amount must be more than zero.") }
        guard amount.minor <= Money.maximumMinor else {
            throw Problem.invalid(field, "The amount can be at most \(money(Money.maximumMinor)).")
        }
        return amount.minor
    }
}

extension Optional {
    package func orRequired(_ field: String) throws -> Wrapped {
        guard let self else { throw Problem.required(field) }
        return self
    }
}
