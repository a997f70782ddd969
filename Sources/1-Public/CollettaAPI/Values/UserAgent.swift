/// What a client says that it is. It may be lying.
package struct UserAgent {
    /// Such as "Firefox · Linux". Nil where it said nothing.
    package let name: String?

    package init(_ header: String) {
        // Each browser also claims to be the ones after it here, so the first match is right.
        let browsers = [("Edg", "Edge"), ("Firefox", "Firefox"), ("Chrom", "Chrome"), ("Safari", "Safari")]
        let known = [
            browsers.first { header.contains($0.0) }?.1,
            ["iPhone", "iPad", "Android", "Windows", "Mac", "Linux"].first { header.contains($0) },
        ].compactMap { $0 }
        // Of anything else only the first word counts, so that it cannot put a sentence before a member who is asked.
        let product = header.prefix(30).prefix { $0.isASCII && ($0.isLetter || $0.isNumber || "-./".contains($0)) }
        name = known.isEmpty ? String(product).nonEmpty : known.joined(separator: " · ")
    }
}
