import Banking
import CollettaAPI
import Formats
import Foundation
import Kernel
import Networking
import Office
import Providers
import Rails
import Spending
import Synchronization

/// Mail servers that keep what they are given. Its Stripe and Fio have no address, so they reach nobody.
final class PlayedConnector: Connector {
    let onServer: ServerSettings
    /// Each as `host user password`.
    let logins = Mutex<[String]>([])
    /// Those that refuse every mail.
    let brokenHosts = Mutex<Set<String>>([])
    private let sent = Mutex<[(host: String, message: MailMessage)]>([])

    private struct PlayedMailer: Mailer {
        let host: String
        let connector: PlayedConnector

        func send(_ message: MailMessage) throws {
            let isBroken = connector.brokenHosts.withLock { $0.contains(host) }
            if isBroken { throw ServiceFailure(description: "The mail server is broken.") }
            connector.sent.withLock { $0.append((host: host, message: message)) }
        }
    }

    init(onServer: ServerSettings = ServerSettings()) {
        self.onServer = onServer
    }

    /// For `World.run`, in place of the world's own mail server.
    var outside: @Sendable (inout Environment) -> Void {
        { environment in
            environment.mailer = nil
            environment.connector = self
        }
    }

    func mail(through host: String) -> [MailMessage] {
        sent.withLock { $0 }.filter { $0.host == host }.map { $0.message }
    }

    func mailer(_ settings: MailSettings) -> (any Mailer)? {
        PlayedMailer(host: settings.server.host, connector: self)
    }

    func stripe(_ settings: StripeSettings) -> any CheckoutProvider & CardIssuing & CardMaker {
        Stripe(client: HTTPClient(), baseURL: "", secretKey: settings.key, fee: settings.fee)
    }

    func fio(token: String) -> any BankConnection {
        Fio(client: HTTPClient(), baseURL: "", token: token)
    }

    func tryLogin(_ settings: MailSettings) {
        let login = [settings.server.host, settings.server.username ?? "", settings.password ?? ""]
        logins.withLock { $0.append(login.joined(separator: " ")) }
    }

    /// A key such as `sk_live_club_1` is of the account `acct_club`.
    func tryStripe(key: String, issuing: Bool, object: String?) -> StripeFinding {
        StripeFinding(account: "acct_" + String(key.split(separator: "_")[2]), name: nil, knowsBooks: nil)
    }

    /// A token is the IBAN of its account.
    func tryFio(token: String, on day: Day) -> FioFinding {
        FioFinding(account: token, currency: .euro)
    }

    func addStripeWebhook(_ endpoint: StripeConnection.Endpoint, key: String, attempt: String) -> String {
        "whsec_played"
    }
}
