import CollettaAPI
import Formats
import Foundation

/// The comment of a declaration in `CollettaAPI`, which the build embeds.
struct DocComment {
    /// In Markdown.
    private(set) var text = ""
    /// What follows `- Example:`.
    private(set) var exampleText: String?

    /// By names such as `Pot`, `Pot.title` and `Pot.Kind.wish`.
    static let all: [String: DocComment] = {
        var comments: [String: DocComment] = [:]
        for line in embeddedComments.split(separator: "\n") {
            let name = String(line.prefix { $0 != " " })
            comments[name, default: DocComment()].append(String(line.dropFirst(name.count + 1)))
        }
        return comments
    }()

    private static let exampleLabel = "- Example: "

    /// For an optional field whose own type has an example, which would be too long to write out.
    var showsExampleOfType: Bool { exampleText == "as its type" }

    var example: JSON? {
        exampleText.flatMap { try? JSON(parsing: Data($0.utf8)) }
    }

    static func of(_ type: Any.Type) -> DocComment? {
        all[name(of: type)]
    }

    static func of(_ member: String, in type: Any.Type) -> DocComment? {
        // A type that encodes itself describes its keys, and a protocol describes the fields that it requires.
        var owners = [name(of: type) + ".CodingKeys", name(of: type)]
        if type is any PagedOperation.Type { owners.append("PagedOperation") }
        if type is any UploadOperation.Type { owners.append("UploadOperation") }
        return owners.compactMap { all[$0 + "." + member] }.first
    }

    /// `CollettaAPI.Page<CollettaAPI.Pot>` becomes `Page`.
    static func name(of type: Any.Type) -> String {
        String(String(reflecting: type).dropFirst("CollettaAPI.".count).prefix { $0 != "<" })
    }

    private mutating func append(_ line: String) {
        if line.hasPrefix(Self.exampleLabel) {
            exampleText = String(line.dropFirst(Self.exampleLabel.count))
            text = text.trimmingCharacters(in: .newlines)
        } else if line.isEmpty {
            text += "\n\n"
        } else if text.isEmpty || text.hasSuffix("\n") {
            text += line
        } else {
            text += (line.hasPrefix("- ") ? "\n" : " ") + line
        }
    }
}
