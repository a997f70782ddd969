import CCurl

/// A mail server did not take a connection or a message.
package struct MailServerError: Error, CustomStringConvertible {
    package enum Cause: Sendable {
        case unknownHost, login, noEncryption, certificate, other
    }

    package let cause: Cause
    /// It may quote whatever answered.
    package let description: String

    init(_ status: CURLcode, description: String) {
        self.description = description
        switch status {
        case CURLE_COULDNT_RESOLVE_HOST: cause = .unknownHost
        case CURLE_LOGIN_DENIED: cause = .login
        case CURLE_USE_SSL_FAILED: cause = .noEncryption
        case CURLE_PEER_FAILED_VERIFICATION: cause = .certificate
        default: cause = .other
        }
    }
}
