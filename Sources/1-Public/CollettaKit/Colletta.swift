import CollettaAPI
import CollettaClient
import Foundation

/// The services of one Colletta server, over its JSON envelope. Make one and share it.
#if canImport(ObjectiveC)
    @objc(CLTColletta)
#endif
public final class Colletta: NSObject, Sendable {
    public struct Settings: Sendable {
        /// The envelope's `dom`, which a server's operator may have changed.
        public var dom = "default"
        /// The envelope's `app`, likewise.
        public var app = "colletta"
        /// Of the server's messages, such as `cs`.
        public var language: String? = Locale.preferredLanguages.first
        /// The pauses before each further try of a call that got no answer, or only that of a server in trouble.
        public var retryPauses: [Duration] = [.milliseconds(300), .seconds(1), .seconds(3)]
        /// For each try. A call that asks the server to `wait` gets a minute more.
        public var timeoutSeconds: Double = 30
        /// Supply your own to pin a certificate. It sees PINs and tokens, and should follow no redirect.
        public var transport: any Transport = URLSessionTransport.refusingRedirects
        public var callbackQueue = DispatchQueue.main

        public init() {}
    }

    let connection: Connection

    /// Takes the server's address, such as `https://fund.example.org`.
    public init(server: URL, phone: PhoneParts, settings: Settings = Settings()) {
        connection = Connection(server: server, phone: phone, settings: settings)
        super.init()
    }

    /// Sends any call of the envelope. The header and the reply use its wire names, such as `private:pwd`.
    @discardableResult
    public func call(
        service: String, operation: String, header: [String: JSONValue] = [:], needsSignIn: Bool = true,
        options: CallOptions = CallOptions()
    ) async throws(CollettaError) -> [String: JSONValue] {
        try await connection.call(Endpoint(service, operation, needsSignIn: needsSignIn), header, options)
    }

    /// Waits until the approval of a failed call is decided, and gives what that call would have given.
    @discardableResult
    public func waitForApproval<Output: Decodable>(_ approval: Approval, as output: Output.Type)
        async throws(CollettaError) -> Output
    {
        try await connection.outcome(of: AwaitedApproval(approval)).decoded()
    }

    /// After the user's check, gets a token that stands in for the PIN, and keeps it behind Face ID or Touch ID.
    public func enableBiometrics(reason: String) async throws(CollettaError) {
        try await connection.enableBiometrics(reason: reason)
    }

    /// Signs in with the token that `enableBiometrics` has kept.
    public func loginWithBiometrics(_ user: String, reason: String) async throws(CollettaError) {
        try await connection.loginWithBiometrics(user, reason: reason)
    }

    /// Makes this phone an approving device, by the link in a pairing's QR code or by its token.
    @discardableResult
    public func pair(link: String, name: String) async throws(CollettaError) -> Device {
        try await connection.pair(link: link, name: name).decoded()
    }

    /// What waits for this paired phone, oldest first. While there is nothing, it waits up to 60 of those seconds.
    public func pendingApprovals(waitSeconds: Int = 0) async throws(CollettaError) -> [Approval] {
        let page: Page<Approval> = try await connection.pendingApprovals(waitSeconds: waitSeconds).decoded()
        return page.items
    }

    /// Signs the approval's `statement`, so show the member that, or its `lines`, and nothing else.
    @discardableResult
    public func decide(_ approval: Approval, _ decision: Approval.Decision, reason: String)
        async throws(CollettaError) -> Approval
    {
        try await connection.decide(ShownApproval(approval), decision, reason: reason).decoded()
    }
}

#if canImport(ObjectiveC)
    @objc
#endif
extension Colletta {
    public var login: LoginService { LoginService(connection) }
    public var cardInfo: CardInfoService { CardInfoService(connection) }
    public var control: ControlService { ControlService(connection) }
    public var alert: AlertService { AlertService(connection) }
    public var virtualCard: VirtualCardService { VirtualCardService(connection) }
    public var company: CompanyService { CompanyService(connection) }

    /// Whether an instance is stored. The server may have blocked it since.
    public var isActivated: Bool { (try? connection.secrets.has(.instance)) ?? false }
    /// Whether a sign-in is stored. `login.checkSession` asks the server.
    public var isSignedIn: Bool { (try? connection.secrets.has(.sid)) ?? false }
    /// Whether a token is kept for `loginWithBiometrics`. A new face or finger may have voided it since.
    public var hasBiometrics: Bool { (try? connection.secrets.has(.hasBiometrics)) ?? false }
    /// Whether a pairing is stored, and the server did not refuse it when it was last used.
    public var isPaired: Bool { (try? connection.secrets.isPaired()) ?? false }
}
