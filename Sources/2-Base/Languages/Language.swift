import CollettaAPI
import Foundation

/// A language's words, and how it spells money and dates. Each is one JSON file in `Assets`, named by its code.
package struct Language: Sendable, Decodable {
    /// Picks a plural form for the numbers in a range, or for those whose remainder is in it.
    struct PluralRule: Decodable {
        var modulus: Int?
        var from: Int
        var to: Int
        var form: Int
    }

    package var code: String
    /// In the language itself.
    package var name: String
    package var decimalMark: String
    var groupMark: String
    /// With `{amount}` and `{currency}`.
    var moneyPattern: String
    /// With `{day}`, `{month}` and `{year}`.
    var datePattern: String
    var dayAndMonthPattern: String
    var months: [String]
    /// The first rule that fits counts; with none, the last form does.
    var plurals: [PluralRule]
    /// By English template. Plural forms are separated by `|`.
    package var texts: [String: String]

    package static let all: [Language] = embeddedAssets.keys.sorted().compactMap { name in
        embeddedAssets[name].flatMap { try? JSONDecoder().decode(Language.self, from: $0) }
    }

    package static let english: Language = {
        guard let english = named("en") else { preconditionFailure("The build holds no readable en.json") }
        return english
    }()

    package static func named(_ code: String?) -> Language? {
        all.first { $0.code == code }
    }

    /// The best match for an `Accept-Language` header, whose entries browsers list in order of preference.
    package static func accepted(by header: String?) -> Language {
        let codes = (header ?? "").split(separator: ",").prefix(20).map {
            $0.drop { $0 == " " }.prefix(while: \.isLetter)
        }
        return codes.lazy.compactMap { named($0.lowercased()) }.first ?? english
    }

    /// The message in this language.
    package func callAsFunction(_ message: Message) -> String {
        var template = texts[message.template] ?? message.template
        if template.utf8.contains(UInt8(ascii: "|")) {
            let forms = template.split(separator: "|")
            let count = message.count
            let rule = plurals.first { ($0.from...$0.to).contains($0.modulus.map { count % $0 } ?? count) }
            template = String(forms[min(rule?.form ?? .max, forms.count - 1)])
        }
        return message.filling(template) { value in
            switch value {
            case .text(let text): text
            case .number(let number): spell(number)
            case .money(let money): spell(money)
            case .day(let day): spell(day)
            }
        }
    }
}
