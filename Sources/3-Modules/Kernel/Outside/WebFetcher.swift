import CollettaAPI
import Formats
import Foundation

/// Calls addresses that users supply, and so goes only to public ones. Its calls block.
package protocol WebFetcher: Sendable {
    /// Throws a `Problem` that says in plain words why it could not.
    func fetch(_ address: WebAddress, limitBytes: Int) throws -> FetchedFile
    func download(_ address: WebAddress, limitBytes: Int, to file: FileHandle) throws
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

package struct FetchedFile: Sendable {
    package var content: Data
    /// After redirects.
    package var address: String
    package var contentType: String?

    package init(content: Data, address: String, contentType: String? = nil) {
        self.content = content
        self.address = address
        self.contentType = contentType
    }
}

extension WebFetcher {
    package func product(at address: WebAddress) throws -> ShopProduct {
        let deadline = ContinuousClock.now + .seconds(9)
        let page = try fetch(address, limitBytes: 5 << 20)
        return try ShopProduct(
            page: page.content, address: page.address, contentType: page.contentType, until: deadline)
    }
}

extension Input {
    package static func webAddress(_ text: String, _ field: String = "link") throws -> WebAddress {
        guard let address = WebAddress(within: text) else {
            throw Problem.invalid(field, "Enter an address that starts with https://.")
        }
        return address
    }
}
