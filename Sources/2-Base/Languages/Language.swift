import CollettaAPI
import Foundation

/// A language's words, and the locale by which ICU spells its money, dates and plurals.
package struct Language: Sendable {
    /// What is stored, and finds the same words and formats again: such as `pt`, or `pt-PT` with a region.
    package let code: String
    package let file: LanguageFile
    /// ICU's name, such as `pt_PT`.
    let locale: String
    private let texts: [String: String]

    /// For text that is signed.
    var hasFixedSpelling = false

    init(_ file: LanguageFile, region: String? = nil) {
        let head = file.head
        self.file = file
        code = region.map { head.code + "-" + $0 } ?? head.code
        locale = region.map { head.code + "_" + $0 } ?? head.locale
        texts = file.texts
    }

    package static let english: Language = {
        guard let english = named("en") else { preconditionFailure("The build holds no en.json") }
        return english
    }()

    /// The same words, with a spelling of amounts and times that no locale or release of ICU changes.
    package var signed: Language {
        var language = self
        language.hasFixedSpelling = true
        return language
    }

    /// Explains the star in a picker's labels.
    package var modelNote: String { "* " + self(Message("Translated by a language model")) }

    /// The message in this language.
    package func callAsFunction(_ message: Message) -> String {
        var template = texts[message.template] ?? message.template
        if template.utf8.contains(UInt8(ascii: "|")) {
            let forms = template.split(separator: "|")
            let form = file.head.plurals.firstIndex(of: pluralCategory(of: message.count)) ?? .max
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
