import Foundation

/// Text as search compares it: lower case, without accents, cut into words.
package enum SearchText {
    /// Letters that Unicode does not take apart into a base and an accent.
    private static let spellings: [Unicode.Scalar: String] = [
        "ł": "l", "ß": "ss", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h",
        "ς": "σ",
    ]

    package static func words(_ text: String) -> [String] {
        let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
        var folded = ""
        for scalar in (isASCII ? text : text.decomposedStringWithCompatibilityMapping).lowercased().unicodeScalars {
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
}

extension String {
    /// Each run of white space and control characters becomes one space, and there is none at the ends.
    package var oneLine: String {
        unicodeScalars.split {
            $0.value <= 0x20 || ($0.value >= 0x7F && ($0.value <= 0xA0 || $0.properties.isWhitespace))
        }
        .map { String($0) }.joined(separator: " ")
    }

    /// The ASCII letters and digits alone, in capitals: how account numbers and references are compared.
    package var squeezed: String {
        let kept = utf8.compactMap { byte -> UInt8? in
            switch Unicode.Scalar(byte) {
            case "0"..."9", "A"..."Z": byte
            case "a"..."z": byte - 32
            default: nil
            }
        }
        return String(decoding: kept, as: UTF8.self)
    }

    package var nonEmpty: String? { isEmpty ? nil : self }

    package func cut(toScalars limit: Int) -> String {
        utf8.count <= limit ? self : String(unicodeScalars.prefix(limit))
    }
}
