import CollettaAPI
import Formats

/// What the document says of API keys and of webhooks.
extension OpenAPIDocument {
    static let tokenScheme: JSON = [
        "type": "http", "scheme": "bearer",
        "description": "A sign-in's token, or an API key. A key needs one of the scopes in an operation's `x-scope`.",
    ]

    static func entry(forScope scope: APIScope) -> JSON {
        [
            "name": .string(scope.rawValue), "description": .string(scope.wording.description),
            "access": .string(scope.access.rawValue),
        ]
    }

    static func demand(ofKeys scopes: [APIScope]) -> String {
        let names: String = scopes.map { "`\($0.rawValue)`" }.joined(separator: ", ")
        switch scopes.count {
        case 0: return "No API key may call it."
        case 1: return "An API key needs the scope \(names)."
        case APIScope.allCases.count: return "Any API key may call it."
        default: return "An API key needs one of the scopes \(names)."
        }
    }

    func webhooks() throws -> JSON {
        let body: JSON = ["required": .bool(true), "content": try json(of: WebhookEvent.self)]
        let responses: JSON = ["2XX": ["description": "The event counts as delivered"]]
        let delivery: JSON = [
            "operationId": "DeliverEvent", "summary": "An event, posted to a webhook",
            "description": .string(Self.deliveryRules), "parameters": .array(Self.deliveryHeaders),
            "requestBody": body, "responses": responses,
        ]
        return ["event": ["post": delivery]]
    }

    private static let deliveryRules = """
        The server posts each event of the kinds that a webhook names, signed as \
        [Standard Webhooks](https://www.standardwebhooks.com). Check the signature before you trust it.

        Answer with a 2xx status. Anything else is tried again, with growing pauses, for a week. An event can \
        therefore come twice or out of order: tell repeats by `webhook-id`.
        """

    private static let deliveryHeaders: [JSON] = [
        header("webhook-id", "The event's id, the same in each try."),
        header("webhook-timestamp", "When this try was sent, in seconds since 1970."),
        header(
            "webhook-signature",
            """
            `v1,` and then, in base64, the HMAC-SHA256 of the id, the timestamp and the body, joined by dots. Its key \
            is what follows `whsec_` in the webhook's secret, decoded from base64.
            """),
    ]

    private static func header(_ name: String, _ description: String) -> JSON {
        [
            "name": .string(name), "in": "header", "required": .bool(true), "schema": ["type": "string"],
            "description": .string(description),
        ]
    }
}
