import Formats
import Foundation

/// Posts to addresses that operators supply, and so only to public ones. Its calls block.
package protocol WebhookSender: Sendable {
    /// Refuses an address that is not encrypted, or that is seen not to be public without looking it up.
    func requireFitForPosting(_ address: WebAddress, field: String) throws
    /// It follows no redirect, and keeps nothing of the answer's body.
    func post(_ body: Data, to url: String, headers: [String: String], timeoutSeconds: Int) -> PostAnswer
}

package struct PostAnswer: Sendable {
    package var status: Int?
    package var retryAfterSeconds: Int?
    /// Why no status came. It never holds the address.
    package var failure: String?

    package init(status: Int? = nil, retryAfterSeconds: Int? = nil, failure: String? = nil) {
        self.status = status
        self.retryAfterSeconds = retryAfterSeconds
        self.failure = failure
    }
}
