import Foundation

/// Text as search compares it: lower case, without accents, cut into words.
package enum SearchText {
    /// Letters that Unicode does not take apart into a base and an accent.
    private static let spellings: [Unicode.Scalar: String] = [
        "ł": "l", "ß": "ss", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h",
        "ς": "σ",
    ]

    package static func words(_ text: String) -> [String] {
        guard text.utf8.contains(where: { $0 >= 0x80 }) else { return asciiWords(text) }
        var folded = ""
        for scalar in text.decomposedStringWithCompatibilityMapping.lowercased().unicodeScalars {
            let properties = scalar.properties
            if properties.generalCategory == .nonspacingMark || scalar == "'" || scalar == "’" { continue }
            if let spelling = spellings[scalar] {
                folded += spelling
            } else if properties.isIdeographic || (0x3040...0x30FF).contains(scalar.value) {
                // Chinese and Japanese are written without spaces, so each sign counts as a word.
                folded += " \(scalar) "
            } else {
                folded.unicodeScalars.append(properties.isAlphabetic || properties.numericType != nil ? scalar : " ")
            }
        }
        return folded.unicodeScalars.split(separator: " ").map { String($0) }
    }

    /// The same, with `ae`, `oe` and `ue` as one letter, since banks write them for `ä`, `ö` and `ü`.
    package static func wordsWithoutUmlauts(_ text: String) -> [String] {
        words(text).map { word in
            var bytes: [UInt8] = []
            for byte in word.utf8 where byte != UInt8(ascii: "e") || bytes.last.map("aou".utf8.contains) != true {
                bytes.append(byte)
            }
            return String(decoding: bytes, as: UTF8.self)
        }
    }

    /// `words`, without asking Unicode about each letter, which took a third of the time of reading a table.
    private static func asciiWords(_ text: String) -> [String] {
        let letters = UInt8(ascii: "a")...UInt8(ascii: "z")
        let folded = Array(text.lowercased().utf8).filter { $0 != UInt8(ascii: "'") }
        return folded.split { !letters.contains($0) && !$0.isDigit }.map { String(decoding: $0, as: UTF8.self) }
    }
}
