import Foundation

/// One JSON file in `Assets`, named by its language's code. Its texts are read when somebody first needs them.
package final class LanguageFile: @unchecked Sendable {
    /// What stands before the texts.
    package struct Head: Sendable, Decodable {
        /// Such as `pt`.
        package let code: String
        /// In the language itself.
        package let name: String
        /// For a reader who names no region, such as `pt_BR`.
        let locale: String
        /// `medium` or `long`, whichever the language's readers expect in a sentence.
        let dateStyle: String
        /// Those of CLDR's plural categories that have a form in the texts, in their order. Others take the last.
        let plurals: [String]
        /// Whether a language model translated it, which whoever picks it is told.
        package let isModelWritten: Bool
    }

    private struct Body: Decodable {
        let texts: [String: String]
    }

    /// Sorted by code.
    package static let all = base64Assets.values.map { LanguageFile(base64: $0) }.sorted { $0.head.code < $1.head.code }

    private static let headBase64Length = 800

    package let head: Head

    private let base64: String
    private let lock = NSLock()
    private var readTexts: [String: String]?

    private init(base64: String) {
        let start = Data(base64Encoded: Data(base64.utf8.prefix(Self.headBase64Length))) ?? Data()
        let end = start.range(of: Data(#""texts""#.utf8))?.upperBound ?? start.endIndex
        self.base64 = base64
        head = Self.decode(Head.self, from: start[..<end] + Data(":{}}".utf8))
    }

    /// For a picker. The star points to `Language.modelNote`.
    package var label: String { head.isModelWritten ? head.name + "*" : head.name }

    /// By English template. Plural forms are separated by `|`.
    var texts: [String: String] {
        lock.withLock {
            if let readTexts { return readTexts }
            let texts = Self.decode(Body.self, from: Data(base64Encoded: base64) ?? Data()).texts
            readTexts = texts
            return texts
        }
    }

    private static func decode<Part: Decodable>(_ part: Part.Type, from json: Data) -> Part {
        do {
            return try JSONDecoder().decode(part, from: json)
        } catch {
            preconditionFailure("The build holds a language file that cannot be read: \(error)")
        }
    }
}
