import Addresses
import CollettaAPI
import Formats
import Foundation
import Markup
import Networking

/// The page of one operation.
extension ReferencePage {
    func showOperation() throws -> HTTPResponse {
        guard let operation = api.operations.first(where: { $0.name == requestedName }) else { throw Problem.notFound }
        let group = ReferenceGroup.holding(operation)
        let back: (String, Link) = group.map { ($0.title, Link.apiGroup($0.name)) } ?? (Self.title, Link.apiReference)
        return page(
            operation.title, width: .wide,
            """
            \(heading(operation.title, back: back))\
            \(introduction(of: operation))\
            <div class="halves example-first">\
            \(example(of: operation))\
            <div class="stack">\
            \(request(of: operation))\
            \(reply(of: operation))\
            \(problems(of: operation))\
            \(envelopeCalls(of: operation))\
            </div>\
            </div>
            """)
    }

    private func introduction(of operation: APIDescription.Operation) -> HTML {
        let restOfSummary = String(operation.summary.dropFirst(operation.title.count + 2))
        let remark = restOfSummary.isEmpty ? "" : restOfSummary + ".\n\n"
        return """
            <div class="stack">\
            <p class="actions">\
            <code class="route"><strong>\(operation.method)</strong> \(operation.path)</code>\
            \(badge(operation.name))\
            \(if: operation.mayNeedApproval, badge("May need approval", .warning))\
            </p>\
            \(story(remark + (operation.json["description"]?.text ?? "")))\
            </div>
            """
    }

    private func example(of operation: APIDescription.Operation) -> HTML {
        let command = api.curl(for: operation, at: visit.publicURL)
        let answer: HTML? = operation.reply.map { reply -> HTML in
            "<h3>Its reply</h3>\(listing(api.example(in: reply)))"
        }
        return section("Example", "\(listing(command))\(answer)")
    }

    func request(of operation: APIDescription.Operation) -> HTML? {
        var parts: [HTML] = []
        for (place, title) in [("path", "In the path"), ("query", "In the query")] {
            parts += parameters(of: operation, in: place, title: title)
        }
        if let schema = operation.body?["schema"] {
            parts.append("<h3>In the body, as JSON</h3>\(fieldList(api.fields(of: schema), isInput: true))")
        }
        if operation.isUpload {
            let words = operation.json["requestBody"]?["description"]?.text ?? ""
            parts.append("<h3>The body is a file</h3>\(story(words))")
        }
        parts += parameters(of: operation, in: "header", title: "In headers")
        guard !parts.isEmpty else { return nil }
        return section("Request", "\(parts)")
    }

    private func parameters(of operation: APIDescription.Operation, in place: String, title: String) -> [HTML] {
        let fields = operation.parameters(in: place).map { field(ofParameter: $0) }
        guard !fields.isEmpty else { return [] }
        return ["<h3>\(title)</h3>", fieldList(fields, isInput: true)]
    }

    private func field(ofParameter parameter: JSON) -> APIDescription.Field {
        var schema = Dictionary(
            uniqueKeysWithValues: (parameter["schema"]?.sortedMembers ?? []).map { ($0.key, $0.value) })
        schema["description"] = parameter["description"]
        return APIDescription.Field(
            name: parameter["name"]?.text ?? "", schema: JSON.object(schema),
            isRequired: parameter["required"] == JSON.bool(true))
    }

    private func reply(of operation: APIDescription.Operation) -> HTML {
        let waiting: HTML = """
            <p>While it waits for approval, the status is 202, and <code>approval</code> holds an \
            \(link("Approval", to: .apiType("Approval"))). An API key is spared no approval, so it should \
            expect that, and wait with \(link("GetApproval", to: .apiOperation("GetApproval"))). The member finds the \
            request in their inbox.</p>
            """
        return section("Reply", "\(if: operation.mayNeedApproval, waiting)\(output(operation.reply?["schema"]))")
    }

    private func output(_ schema: JSON?) -> HTML {
        guard let schema else { return "<p>A file.</p>" }
        let fields = api.fields(of: api.item(ofPage: schema) ?? schema)
        guard !fields.isEmpty else { return "<p>An empty object.</p>" }
        return "<p>Type: \(typeName(of: schema))</p>\(fieldList(fields, isInput: false))"
    }

    private func problems(of operation: APIDescription.Operation) -> HTML {
        var entries: [HTML] = []
        for (status, response) in operation.json["responses"]?.sortedMembers ?? [] where status >= "400" {
            let codes = (response["description"]?.text ?? "").components(separatedBy: ", ")
            entries.append("<div><dt>\(status)</dt><dd>\(words(codes))</dd></div>")
        }
        return section(
            "Problems",
            """
            <dl class="problems">\(entries)</dl>\
            <p>A \(link("Problem", to: .apiType("Problem"))) has one of these as its <code>code</code>.</p>
            """)
    }

    private func envelopeCalls(of operation: APIDescription.Operation) -> HTML? {
        guard let calls = operation.json["x-envelope"]?.items else { return nil }
        let entries = calls.map { call -> HTML in
            """
            <li>\
            <code>"srv": "\(call["srv"]?.text ?? "")", "op": "\(call["op"]?.text ?? "")"</code>\
            \(renamings(inRequest: call["aliases"]))\
            \(renamings(inReply: call["reply"]))\
            </li>
            """
        }
        return section(
            "In the envelope",
            """
            <p>Apps send the same fields to <code>POST /json</code>, as the <code>header</code> of a <code>req</code>.</p>\
            <ul class="calls">\(entries)</ul>
            """)
    }

    private func renamings(inRequest aliases: JSON?) -> [HTML] {
        (aliases?.sortedMembers ?? []).map { alias -> HTML in
            "<small>Send <code>\(alias.key)</code> as <code>\(alias.value.text ?? "")</code>.</small>"
        }
    }

    private func renamings(inReply kept: JSON?) -> [HTML] {
        (kept?.sortedMembers ?? []).map { field -> HTML in
            "<small>The reply has only <code>\(field.key)</code>, as <code>\(field.value.text ?? "")</code>.</small>"
        }
    }
}
