import CollettaAPI
import Formats
import Foundation

/// Fetches addresses that users supply, and so goes only to public ones. Its calls block.
package protocol WebFetcher: Sendable {
    /// Throws a `Problem` that says in plain words why it could not.
    func fetch(_ address: WebAddress, limitBytes: Int) throws -> FetchedFile
    func download(_ address: WebAddress, limitBytes: Int, to file: FileHandle) throws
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
