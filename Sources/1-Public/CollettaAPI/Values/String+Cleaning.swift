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
