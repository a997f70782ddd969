/// The mail server that was set up in the back office.
public struct MailConnection: Codable, Sendable, Equatable {
    public enum Encryption: String, Choice {
        case startTLS
        /// From the start of the connection.
        case tls
    }

    /// Its name or address.
    /// - Example: "smtp.example.org"
    public var host: String
    /// Its port.
    /// - Example: 587
    public var port: Int
    /// Absent where it follows from the host and the port.
    public var encryption: Encryption?
    /// Its login, if it takes one. It is masked where it is the same as the password.
    public var username: String?
    /// The address that mail comes from.
    /// - Example: "office@example.org"
    public var sender: String

    public init(host: String, port: Int, encryption: Encryption? = nil, username: String? = nil, sender: String) {
        self.host = host
        self.port = port
        self.encryption = encryption
        self.username = username
        self.sender = sender
    }
}

public struct ConnectMail: APIOperation {
    public typealias Output = ServiceConnection
    package static let operationName = "ConnectMail"
    public static let route = Route(
        .put, "/v1/office/mail-server", .operator, "Connect a mail server. Its login is tried first",
        problems: [.wrongState, .unreachable], traits: .guarded)

    /// The SMTP server's name or address.
    /// - Example: "smtp.example.org"
    public var host: String
    /// Its port.
    /// - Example: 587
    public var port: Int
    /// If absent: TLS on port 465, none to the server's own machine, and STARTTLS otherwise.
    public var encryption: MailConnection.Encryption?
    /// Its login, if it takes one.
    public var username: String?
    /// Leave it out to keep the stored one. That works only with the same host, port, encryption and login.
    public var password: String?
    /// The address that mail comes from.
    /// - Example: "office@example.org"
    public var sender: String

    public init(
        host: String, port: Int, encryption: MailConnection.Encryption? = nil, username: String? = nil,
        password: String? = nil, sender: String
    ) {
        self.host = host
        self.port = port
        self.encryption = encryption
        self.username = username
        self.password = password
        self.sender = sender
    }
}

public struct SendTestMail: APIOperation {
    public typealias Output = Done
    package static let operationName = "SendTestMail"
    public static let route = Route(
        .post, "/v1/office/mail-server/test", .operator, "Send oneself a test mail",
        problems: [.wrongState, .unreachable], traits: .guarded)

    public init() {}
}
