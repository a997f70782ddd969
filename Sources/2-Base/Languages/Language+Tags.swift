import Foundation

/// Finding a language by a tag of BCP 47.
extension Language {
    /// Such as `de` or `pt-PT`. A region that ICU has no formats for in that language is left out.
    package static func named(_ code: String?) -> Language? {
        code.flatMap { LanguageTag($0[...]) }.map { Language($0.file, region: $0.region) }
    }

    /// The best match for an `Accept-Language` header.
    package static func accepted(by header: String?) -> Language {
        let tags = LanguageTag.ranked(in: header)
        guard let best = tags.first else { return english }
        return Language(best.file, region: LanguageTag.region(of: best.file, among: tags))
    }

    /// What its reader gets by picking a language. Unless the code names a region, they keep their own, or get the one
    /// that their `Accept-Language` header has for that language.
    package func changed(to code: String, accepting header: String?) -> Language? {
        guard let tag = LanguageTag(code[...]) else { return nil }
        if tag.region == nil, tag.file === file { return self }
        let region = tag.region ?? LanguageTag.region(of: tag.file, among: LanguageTag.ranked(in: header))
        return Language(tag.file, region: region)
    }

    /// Whose formats it has, such as `BR`.
    package var region: String { String(locale.drop { $0 != "_" }.dropFirst()) }

    /// The same words with the formats of one of `regions`.
    package func inRegion(_ other: String) -> Language {
        guard other != region, LanguageTag.regions(of: file).contains(other) else { return self }
        return Language(file, region: other)
    }
}

struct LanguageTag {
    let file: LanguageFile
    /// Only one that ICU knows, so whatever is kept for each tag has a bound.
    let region: String?

    private static let files = Dictionary(uniqueKeysWithValues: LanguageFile.all.map { ($0.head.code, $0) })

    private static let regionsByLanguage: [String: Set<String>] = {
        var regions: [String: Set<String>] = [:]
        for identifier in Locale.availableIdentifiers {
            let parts = identifier.split(separator: "_").map { String($0) }
            guard parts.count == 2, files[parts[0]] != nil, parts[1].count <= 3 else { continue }
            regions[parts[0], default: []].insert(parts[1])
        }
        return regions
    }()

    private static let longestTag = 40
    private static let longestHeader = 500

    init?(_ text: Substring) {
        if let file = Self.files[String(text)] {
            self.file = file
            region = nil
            return
        }
        let subtags = text.utf8.prefix(Self.longestTag)
            .split(omittingEmptySubsequences: false) { $0 == UInt8(ascii: "-") || $0 == UInt8(ascii: "_") }
            .map { String(decoding: $0, as: UTF8.self) }
        guard let file = Self.files[subtags[0].lowercased()] else { return nil }
        // A script has four letters, and stands before the region.
        let named = subtags.dropFirst().first { $0.utf8.count != 4 }?.uppercased()
        self.file = file
        region = named.flatMap { Self.regions(of: file).contains($0) ? $0 : nil }
    }

    static func regions(of file: LanguageFile) -> Set<String> { regionsByLanguage[file.head.code] ?? [] }

    static func region(of file: LanguageFile, among tags: [LanguageTag]) -> String? {
        tags.first { $0.file === file && $0.region != nil }?.region
    }

    /// Those of an `Accept-Language` header that have a file, the most wanted first.
    static func ranked(in header: String?) -> [LanguageTag] {
        guard let header else { return [] }
        var ranked: [(tag: LanguageTag, weight: Double)] = []
        for entry in header.utf8.prefix(longestHeader).split(separator: UInt8(ascii: ",")) {
            // A weighted entry falls into its tag, `q` and the number.
            let words = entry.split { $0 == UInt8(ascii: ";") || $0 == UInt8(ascii: "=") || $0 <= UInt8(ascii: " ") }
            guard let first = words.first, let tag = LanguageTag(Substring(first)) else { continue }
            let weight: Double = words.count > 2 ? Double(Substring(words[2])) ?? 0 : 1
            guard weight > 0, weight <= 1 else { continue }
            let place = ranked.firstIndex { $0.weight < weight } ?? ranked.endIndex
            ranked.insert((tag, weight), at: place)
        }
        return ranked.map { $0.tag }
    }
}
