import Addresses
import Formats
import Markup
import Networking

/// The pages on what an API key may call, and on what a webhook is sent.
extension ReferencePage {
    func showScopes() -> HTTPResponse {
        let operations = api.operations
        let scopes = api.scopes.map { scope -> HTML in
            let name = scope["name"]?.text ?? ""
            let opened: [HTML?] = operations.filter { $0.scopes.contains(name) }.map { entry(for: $0) }
            return """
                <details>\
                <summary><span><code>\(name)</code>\(small: meaning(ofScope: scope))</span></summary>\
                \(menu(opened))\
                </details>
                """
        }
        let lead = "An API key may call the operations of its scopes, as far as its member may, and no others."
        return page(
            "Scopes", width: .medium,
            """
            \(heading("Scopes", back: (Self.title, Link.apiReference), lead: lead))\
            <div class="stack scopes">\(scopes)</div>
            """)
    }

    private func meaning(ofScope scope: JSON) -> String {
        let holders = ["staff": "For operators and auditors", "operator": "For operators"]
        return dotted(scope["description"]?.text, holders[scope["access"]?.text ?? ""])
    }

    func showWebhooks() -> HTTPResponse {
        let title = "Webhook deliveries"
        let delivery = api.delivery
        let add = button("Add a webhook", to: .apiOperation("CreateWebhook"), .small)
        return page(
            title, width: .wide,
            """
            \(heading(title, back: (Self.title, Link.apiReference), actions: [add]))\
            \(story(delivery.json["description"]?.text ?? ""))\
            <div class="halves">\
            \(request(of: delivery))\
            \(section("Example", listing(api.example(in: delivery.body ?? JSON.null))))\
            </div>
            """)
    }
}
