import Addresses
import Formats
import Foundation

/// The document's examples, as text to read and paste.
extension APIDescription {
    /// A list or an object that is no longer than this stays on one line.
    private static let shortLength = 40

    func curl(for operation: Operation, at publicURL: String) -> String {
        let implied = operation.body != nil || operation.isUpload ? "POST" : "GET"
        let method = operation.method == implied ? "" : "-X \(operation.method) "
        var lines = ["curl " + method + Self.quoted(publicURL + address(of: operation))]
        // A guest may give too, but not from a wallet, as the example does.
        let actsForMember = operation.method != "GET" && !operation.scopes.isEmpty
        if operation.access != "anyone" || actsForMember { lines.append(#"-H "Authorization: Bearer $TOKEN""#) }
        for header in operation.parameters(in: "header") {
            guard let name = header["name"]?.text, let value = header["example"]?.text else { continue }
            lines.append("-H " + Self.quoted(name + ": " + value))
        }
        if let body = operation.body {
            lines.append("--json " + Self.quoted(example(in: body, indent: "  ")))
        }
        if operation.isUpload { lines.append("--data-binary @FILE") }
        if operation.reply == nil { lines.append("--output FILE") }
        return lines.joined(separator: " \\\n  ")
    }

    /// `content` is a request's body or a reply.
    func example(in content: JSON, indent: String = "") -> String {
        text(of: content["example"] ?? JSON.null, as: content["schema"] ?? JSON.null, indent: indent)
    }

    /// An object's members come in the order of its schema's fields.
    func text(of value: JSON, as schema: JSON, indent: String = "") -> String {
        let inner = indent + "  "
        switch value {
        case .array(let items):
            let parts = items.map { text(of: $0, as: schema["items"] ?? JSON.null, indent: inner) }
            return Self.enclosing(parts, in: "[", "]", indent: indent)
        case .object where schema.referencedName != nil || schema["properties"] != nil:
            var parts: [String] = []
            for field in fields(of: schema) {
                guard let member = value[field.name] else { continue }
                parts.append("\"\(field.name)\": " + text(of: member, as: field.schema, indent: inner))
            }
            return Self.enclosing(parts, in: "{", "}", indent: indent)
        default:
            return Self.spelling(of: value)
        }
    }

    private func address(of operation: Operation) -> String {
        var path = operation.path
        for parameter in operation.parameters(in: "path") {
            let value = Self.exampleValue(of: parameter)?.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)
            path = path.replacingOccurrences(of: "{" + (parameter["name"]?.text ?? "") + "}", with: value ?? "")
        }
        var address = Link(path: path)
        for parameter in operation.parameters(in: "query") {
            let name = parameter["name"]?.text ?? ""
            address = address.with([name: Self.exampleValue(of: parameter)])
        }
        return address.description
    }

    private static func exampleValue(of parameter: JSON) -> String? {
        guard let example = parameter["example"] else { return nil }
        return example.text ?? spelling(of: example)
    }

    private static func spelling(of value: JSON) -> String {
        (try? JSON.text(encoding: value)) ?? ""
    }

    private static func enclosing(_ parts: [String], in opening: String, _ closing: String, indent: String) -> String {
        let line = opening + parts.joined(separator: ", ") + closing
        guard line.count > shortLength else { return line }
        let lines = parts.map { "\(indent)  \($0)" }.joined(separator: ",\n")
        return "\(opening)\n\(lines)\n\(indent)\(closing)"
    }

    /// As one word for the shell.
    private static func quoted(_ text: String) -> String {
        "'" + text.replacingOccurrences(of: "'", with: #"'\''"#) + "'"
    }
}
