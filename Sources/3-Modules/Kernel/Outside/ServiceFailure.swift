import Foundation

/// An outside service did not do what was asked.
package struct ServiceFailure: Error, CustomStringConvertible {
    package var description: String
    /// How long the service asked to be left alone.
    package var retryAfterSeconds: Int?

    package init(description: String, retryAfterSeconds: Int? = nil) {
        self.description = description
        self.retryAfterSeconds = retryAfterSeconds
    }
}
