import CollettaAPI

/// An element that holds text, or nothing if there is no text. This is the one place where XML is escaped.
func xmlElement(_ name: String, _ text: String?) -> String {
    guard let text else { return "" }
    let escaped = text.oneLine.unicodeScalars.filter { $0 != "\u{FFFE}" && $0 != "\u{FFFF}" }.map {
        "&<>".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0)
    }
    return "<\(name)>\(escaped.joined())</\(name)>"
}
