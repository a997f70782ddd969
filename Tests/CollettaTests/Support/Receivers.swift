import CollettaAPI
import Formats
import Foundation
import Kernel
import Networking
import Providers
import Synchronization

/// Stands in for the internet that webhooks call, so that no test opens a socket to a name.
final class Receivers: WebhookSender {
    let answer = Mutex<@Sendable (WebhookEvent) -> PostAnswer>({ _ in PostAnswer(status: 200) })
    private let posts = Mutex<[WebhookEvent]>([])

    /// Since the last call.
    func taken() -> [WebhookEvent] {
        posts.withLock { posts in
            defer { posts = [] }
            return posts
        }
    }

    func post(_ body: Data, to url: String, headers: [String: String], timeoutSeconds: Int) -> PostAnswer {
        guard let event = try? JSONDecoder().decode(WebhookEvent.self, from: body) else {
            return PostAnswer(status: 400)
        }
        posts.withLock { $0.append(event) }
        return answer.withLock { $0(event) }
    }

    func requireFitForPosting(_ address: WebAddress, field: String) throws {
        try PublicWeb(client: HTTPClient()).requireFitForPosting(address, field: field)
    }

}
