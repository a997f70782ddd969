/// An outside service that an operator can set up in the back office. It never holds a secret.
public struct ServiceConnection: Codable, Sendable {
    public enum Service: String, Choice {
        case mail, stripe, fio
    }

    public enum State: String, Choice {
        case off, connected
        /// The server was started with it, and that wins over anything stored.
        case setOnServer
        /// A new Stripe account waits two days, unless a device or grid card older than that approved it.
        case waiting
        /// A backup was restored. It is not used until an operator connects it again.
        case paused
        /// The server's secret key was replaced, so its secrets must be entered again.
        case lost
    }

    /// Which one it is: the mail server, Stripe or Fio banka.
    public var service: Service
    /// Whether it is in use. Auditors get none of the other fields.
    public var state: State
    /// When the state `waiting` ends.
    public var waitsUntil: Timestamp?
    /// When it was last set up.
    public var changedAt: Timestamp?
    /// The operator who did that.
    public var changedBy: Person?
    /// For mail: the server.
    public var mail: MailConnection?
    /// For Stripe: the account.
    public var stripe: StripeConnection?
    /// For Fio: the account that the token reads.
    public var bankAccount: String?
    /// The fields of its operation that the server was started with. What is sent for them has no effect.
    public var fieldsSetOnServer: [String]?

    public init(service: Service, state: State) {
        self.service = service
        self.state = state
    }
}

public struct ListConnections: APIOperation {
    public typealias Output = Page<ServiceConnection>
    package static let operationName = "ListConnections"
    public static let route = Route(.get, "/v1/office/connections", .staff, "List how mail, Stripe and Fio are set up")

    public init() {}
}

public struct DisconnectService: APIOperation {
    public typealias Output = ServiceConnection
    package static let operationName = "DisconnectService"
    public static let route = Route(
        .delete, "/v1/office/connections/{service}", .operator, "Disconnect mail, Stripe or Fio",
        problems: [.wrongState])

    /// The one whose settings and secrets are deleted.
    public var service: ServiceConnection.Service

    public init(service: ServiceConnection.Service) {
        self.service = service
    }
}

public struct ConnectFio: APIOperation {
    public typealias Output = ServiceConnection
    package static let operationName = "ConnectFio"
    public static let route = Route(
        .put, "/v1/office/fio", .operator, "Connect Fio banka. The token is tried first",
        problems: [.wrongState, .unreachable], traits: .guarded)

    /// An API token of one of the club's accounts. Leave it out to resume a paused connection.
    public var token: String?

    public init(token: String? = nil) {
        self.token = token
    }
}
