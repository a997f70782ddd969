import CollettaAPI
import Formats
import Foundation
import Kernel
import Synchronization

/// Stands in for the internet that webhooks call, so that no test opens a socket to a name.
final class Receivers: WebFetcher {
    private let shops: any WebFetcher
    let answer = Mutex<@Sendable (WebhookEvent) -> PostAnswer>({ _ in PostAnswer(status: 200) })
    private let posts = Mutex<[WebhookEvent]>([])

    init(shops: any WebFetcher) {
        self.shops = shops
    }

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
        try shops.requireFitForPosting(address, field: field)
    }

    func fetch(_ address: WebAddress, limitBytes: Int) throws -> FetchedFile {
        try shops.fetch(address, limitBytes: limitBytes)
    }

    func download(_ address: WebAddress, limitBytes: Int, to file: FileHandle) throws {
        try shops.download(address, limitBytes: limitBytes, to: file)
    }
}
