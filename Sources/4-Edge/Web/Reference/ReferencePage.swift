import Addresses
import CollettaAPI
import Formats
import Markup
import Networking

/// The API's reference, drawn from the OpenAPI document. It is for anyone, and in English only.
final class ReferencePage: Screen, Routed {
    static func routes(_ routes: inout Routes<ReferencePage>) {
        routes.page(.apiReference)
        routes.page(.apiScopes) { $0.showScopes() }
        routes.page(.apiWebhooks) { $0.showWebhooks() }
        routes.page(.apiGroup(.parameter("name"))) { try $0.showGroup() }
        routes.page(.apiOperation(.parameter("name"))) { try $0.showOperation() }
        routes.page(.apiType(.parameter("name"))) { try $0.showType() }
    }

    static let title = "API reference"

    var api: APIDescription { APIDescription(document: visit.openAPI()) }

    /// Of the group, the operation or the type that is asked for.
    var requestedName: String { visit.parameters["name"] ?? "" }

    func show() async throws -> HTTPResponse {
        let groups: [HTML?] = ReferenceGroup.all.map { group -> HTML? in
            let topics = group.topics.map { $0.title }.joined(separator: " · ")
            return menuItem("\(group.icon)", group.title, topics, to: .apiGroup(group.name))
        }
        let guides: [HTML?] = [
            menuItem("\(Icon.list)", "Scopes", "What an API key may call", to: .apiScopes),
            menuItem("\(Icon.send)", "Webhook deliveries", "What the server posts to you", to: .apiWebhooks),
            menuItem("\(Icon.warning)", "Problems", "What each code means", to: .apiType("Problem")),
        ]
        let lead = "Everything that these pages and the apps do, as JSON over HTTP under \(visit.publicURL)/v1."
        let download = button("OpenAPI document", to: .openAPI, .small, icon: .download)
        return page(
            Self.title, width: .wide,
            """
            \(heading(Self.title, lead: lead, actions: [download]))\
            <div class="halves">\
            <nav class="stack" aria-label="Contents">\(menu(groups))\(menu(guides))</nav>\
            \(story(api.conventions))\
            </div>
            """)
    }

    private func showGroup() throws -> HTTPResponse {
        guard let group = ReferenceGroup.all.first(where: { $0.name == requestedName }) else { throw Problem.notFound }
        let operations = api.operations
        let sections: [HTML] = group.topics.map { topic -> HTML in
            let entries: [HTML?] = operations.filter { $0.topic == topic.folder }.map { entry(for: $0) }
            return section(topic.title, menu(entries))
        }
        return page(
            group.title, width: .medium, "\(heading(group.title, back: (Self.title, Link.apiReference)))\(sections)")
    }

    func entry(for operation: APIDescription.Operation) -> HTML {
        """
        <a href="\(Link.apiOperation(operation.name))">\
        <span>\(operation.title)<small><code>\(operation.method) \(operation.path)</code></small></span>\
        \(Icon.chevron)\
        </a>
        """
    }

    private func showType() throws -> HTTPResponse {
        guard let schema = api.schema(named: requestedName) else { throw Problem.notFound }
        let example = api.text(of: schema["examples"]?.items.first ?? JSON.null, as: schema)
        return page(
            requestedName, width: .wide,
            """
            \(heading(requestedName, back: (Self.title, Link.apiReference)))\
            \(story(schema["description"]?.text ?? ""))\
            <div class="halves">\
            \(section("Fields", fieldList(api.fields(of: schema), isInput: false)))\
            \(section("Example", listing(example)))\
            </div>
            """)
    }

    func page(_ title: String, width: Width, _ content: HTML) -> HTTPResponse {
        document(title, width: width, #"<div class="reference" lang="en">\#(content)</div>"#)
    }

    func listing(_ text: String) -> HTML {
        "<pre><code>\(text)</code></pre>"
    }
}

extension Link {
    static let apiReference = Link(path: "/docs/api")
    static let apiScopes = Link(path: "/docs/api/scopes")
    static let apiWebhooks = Link(path: "/docs/api/webhooks")
    static let openAPI = Link(path: "/v1/openapi.json")

    static func apiGroup(_ name: String) -> Link { Link(path: "/docs/api/\(name)") }
    static func apiOperation(_ name: String) -> Link { Link(path: "/docs/api/operations/\(name)") }
    static func apiType(_ name: String) -> Link { Link(path: "/docs/api/types/\(name)") }
}
