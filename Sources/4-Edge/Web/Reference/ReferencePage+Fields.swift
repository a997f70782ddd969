import Addresses
import Formats
import Markup

/// Lists of fields, with their types and meanings.
extension ReferencePage {
    /// A request marks what must be sent, and a reply what may be missing.
    func fieldList(_ fields: [APIDescription.Field], isInput: Bool) -> HTML {
        let entries = fields.map { field -> HTML in
            """
            <div>\
            <dt>\
            <code>\(field.name)</code> <small>\(typeName(of: field.schema))</small> \
            \(if: isInput && field.isRequired, badge("required", .info))\
            \(if: !isInput && !field.isRequired, badge("optional"))\
            </dt>\
            <dd>\(story(field.schema["description"]?.text ?? ""))\(choices(of: field.schema))</dd>\
            </div>
            """
        }
        return "\(if: !entries.isEmpty, #"<dl class="field-list">\#(entries)</dl>"#)"
    }

    func typeName(of schema: JSON) -> HTML {
        if let item = api.item(ofPage: schema) { return "page of \(typeName(of: item))" }
        if let item = schema["items"] { return "list of \(typeName(of: item))" }
        if let name = schema.referencedName { return link(name, to: .apiType(name)) }
        if schema["format"]?.text == "date-time" { return "time" }
        if schema["format"]?.text == "date" { return "day" }
        let names: [String] = schema["type"]?.items.compactMap(\.text) ?? ["any JSON"]
        return "\(names.joined(separator: " or "))"
    }

    /// Such as `a`, `b`, `c`.
    func words(_ words: [String]) -> [HTML] {
        words.enumerated().map { index, word -> HTML in
            "\(if: index > 0, ", ")<code>\(word)</code>"
        }
    }

    private func choices(of schema: JSON) -> HTML? {
        let choice = schema["items"] ?? schema
        guard let names = choice["enum"]?.items.compactMap(\.text) else { return nil }
        guard let meanings = choice["x-enumDescriptions"] else {
            let list: HTML = "<p>One of \(words(names)).</p>"
            return list
        }
        let entries = names.map { name -> HTML in
            "<li><code>\(name)</code>\(story(meanings[name]?.text ?? ""))</li>"
        }
        let list: HTML = #"<ul class="meanings">\#(entries)</ul>"#
        return list
    }
}
