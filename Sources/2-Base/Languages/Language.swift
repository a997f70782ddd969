import CollettaAPI
import Foundation

/// A language's words, and the locale by which ICU spells its money, dates and plurals. Each is one JSON file in `Assets`, named by its code.
package struct Language: Sendable, Decodable {

    package var code: String
    /// In the language itself.
    package var name: String
    var locale: String
    /// `medium` or `long`, whichever the language's readers expect in a sentence.
    var dateStyle: String
    /// Those of CLDR's plural categories that whole numbers have, in the order of a text's forms.
    var plurals: [String]
    /// By English template. Plural forms are separated by `|`.
    package var texts: [String: String]

    /// For text that is signed.
    var hasFixedSpelling = false

    private enum CodingKeys: CodingKey {
        case code, name, locale, dateStyle, plurals, texts
    }

    /// The same words, with a spelling of amounts and times that no locale or release of ICU changes.
    package var signed: Language {
        var language = self
        language.hasFixedSpelling = true
        return language
    }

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
            let form = plurals.firstIndex(of: pluralCategory(of: message.count)) ?? .max
            template = String(forms[min(form, forms.count - 1)])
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
