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
    package var sms: (any SMSSender)?

    package var log: Log
    /// From one address, in a live installation.
    package var requestsPerMinute: Int
    package var passwords: PasswordHasher
    package var randomness: Randomness
    package var clock: @Sendable () -> Timestamp
    /// What the server was started with. It wins over what is connected.
    private var givenMailer: (any Mailer)?
    private var services: [String: any Sendable] = [:]
    /// Shared by all copies of this value.
    package private(set) var connected = ConnectedServices()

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
        givenMailer = mailer
        self.log = log
        self.requestsPerMinute = requestsPerMinute
        self.passwords = passwords
        self.randomness = randomness
        self.clock = clock
    }

    package var mailer: (any Mailer)? {
        get { givenMailer ?? connected.mailer }
        set { givenMailer = newValue }
    }

    /// For the outside services of the modules above, each of which gives its own a name and a type.
    package subscript<Service: Sendable>(service name: String) -> Service? {
        get {
            guard let service = services[name] ?? connected.service(named: name) else { return nil }
            return service as? Service
        }
        set { services[name] = newValue }
    }

    /// Without what the back office has connected.
    package var asStarted: Environment {
        var started = self
        started.connected = ConnectedServices()
        return started
    }

    /// Has the services that `add` sets take the place of those connected so far. Returns whether `source` is new.
    package func connect(from source: [Data], turn: Int, _ add: (inout Environment) throws -> Void) rethrows -> Bool {
        var made = asStarted
        made.givenMailer = nil
        made.services = [:]
        try add(&made)
        return connected.replace(mailer: made.givenMailer, services: made.services, from: source, turn: turn)
    }
}
