import Formats
import Foundation

/// The OpenAPI document, as the reference's pages read it.
struct APIDescription {
    struct Operation {
        let method: String
        let path: String
        let json: JSON

        var name: String { json["operationId"]?.text ?? "" }
        var summary: String { json["summary"]?.text ?? "" }
        /// The summary's first sentence.
        var title: String { summary.components(separatedBy: ". ")[0] }
        /// The folder of `CollettaAPI` that declares it.
        var topic: String { json["x-topic"]?.text ?? "" }
        var access: String { json["x-access"]?.text ?? "" }
        /// Any one of them lets an API key call it.
        var scopes: [String] { json["x-scope"]?.items.compactMap(\.text) ?? [] }
        var parameters: [JSON] { json["parameters"]?.items ?? [] }
        var isUpload: Bool { json["requestBody"]?["content"]?["application/octet-stream"] != nil }
        var mayNeedApproval: Bool { json["responses"]?["202"] != nil }
        /// With `schema` and `example`. Nil unless it takes JSON.
        var body: JSON? { json["requestBody"]?["content"]?["application/json"] }
        /// With `schema` and `example`. Nil for a download.
        var reply: JSON? { json["responses"]?["200"]?["content"]?["application/json"] }

        func parameters(in place: String) -> [JSON] {
            parameters.filter { $0["in"]?.text == place }
        }
    }

    struct Field {
        let name: String
        let schema: JSON
        let isRequired: Bool
    }

    let document: JSON

    private static let methods = ["get", "post", "put", "delete"]

    var conventions: String { document["info"]?["description"]?.text ?? "" }

    /// In the order of their paths.
    var operations: [Operation] {
        var found: [Operation] = []
        for (path, item) in document["paths"]?.sortedMembers ?? [] {
            for method in Self.methods {
                guard let json = item[method] else { continue }
                found.append(Operation(method: method.uppercased(), path: path, json: json))
            }
        }
        return found
    }

    /// Each with its `name`, `description` and `access`.
    var scopes: [JSON] { document["x-scopes"]?.items ?? [] }

    /// What the server posts to a webhook.
    var delivery: Operation {
        Operation(method: "POST", path: "", json: document["webhooks"]?["event"]?["post"] ?? JSON.null)
    }

    func schema(named name: String) -> JSON? {
        document["components"]?["schemas"]?[name]
    }

    /// Those that are required come first, in the order of their declaration.
    func fields(of schema: JSON) -> [Field] {
        let object = schema.referencedName.flatMap { self.schema(named: $0) } ?? schema
        guard let properties = object["properties"] else { return [] }
        let required: [String] = object["required"]?.items.compactMap(\.text) ?? []
        let optional: [String] = properties.sortedMembers.map { $0.key }.filter { !required.contains($0) }
        return (required + optional).map { name in
            Field(name: name, schema: properties[name] ?? JSON.null, isRequired: required.contains(name))
        }
    }

    /// Nil unless the schema is that of a page.
    func item(ofPage schema: JSON) -> JSON? {
        let fields = self.fields(of: schema)
        return fields.map(\.name) == ["items", "next"] ? fields[0].schema["items"] : nil
    }
}

extension JSON {
    var sortedMembers: [(key: String, value: JSON)] {
        guard case .object(let members) = self else { return [] }
        return members.sorted { $0.key < $1.key }
    }

    /// Of a schema that only points to another.
    var referencedName: String? {
        self["$ref"]?.text?.split(separator: "/").last.map { String($0) }
    }
}
