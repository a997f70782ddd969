import CollettaAPI
import Cryptography
import Foundation
import Runtime

/// Everything outside the database that an operation may depend on.
package struct Environment: Sendable {
    /// Where people reach this server, without a final slash.
    package var publicURL: String
    package var secretKey: SecretKey
    /// False for a command that has only the database, and so a key made for the occasion.
    package var hasLastingKey = true
    /// False for a command, which has none of the server's services and so leaves mail and pushes to it.
    package var isServer = true
    package var files: any FileStore
    package var resizer: any PictureResizer
    package var fetcher: any WebFetcher
    package var webhookSender: any WebhookSender
    package var mailer: (any Mailer)?
    package var sms: (any SMSSender)?

    package var log: Log
    /// From one address, in a live installation.
    package var requestsPerMinute: Int
    package var passwords: PasswordHasher
    package var randomness: Randomness
    package var clock: @Sendable () -> Timestamp
    private var services: [String: any Sendable] = [:]

    package init(
        publicURL: String, secretKey: SecretKey, files: any FileStore, resizer: any PictureResizer,
        fetcher: any WebFetcher, webhookSender: any WebhookSender, mailer: (any Mailer)? = nil, log: Log,
        requestsPerMinute: Int = 3000, passwords: PasswordHasher = .standard,
        randomness: Randomness = .system, clock: @escaping @Sendable () -> Timestamp = { Timestamp(Date()) }
    ) {
        self.publicURL = publicURL
        self.secretKey = secretKey
        self.files = files
        self.resizer = resizer
        self.fetcher = fetcher
        self.webhookSender = webhookSender
        self.mailer = mailer
        self.log = log
        self.requestsPerMinute = requestsPerMinute
        self.passwords = passwords
        self.randomness = randomness
        self.clock = clock
    }

    /// For the outside services of the modules above, each of which gives its own a name and a type.
    package subscript<Service: Sendable>(service name: String) -> Service? {
        get { services[name] as? Service }
        set { services[name] = newValue }
    }
}
