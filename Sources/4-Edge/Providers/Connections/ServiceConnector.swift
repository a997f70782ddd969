import Banking
import CollettaAPI
import Formats
import Foundation
import Kernel
import Networking
import Office
import Rails
import Spending

/// The real mail server, Stripe and Fio, for settings that the back office has stored.
package struct ServiceConnector: Connector {
    package var onServer = ServerSettings()
    package var client: HTTPClient
    package var siteURL: String
    /// A PEM file of authorities to trust for mail, instead of the system's.
    package var mailAuthoritiesFile: String?
    package var logStripeFailure: @Sendable ([String: String]) -> Void = { _ in }

    package init(client: HTTPClient, siteURL: String) {
        self.client = client
        self.siteURL = siteURL
    }

    package func mailer(_ settings: MailSettings) -> (any Mailer)? {
        guard let sender = EmailAddress(settings.server.sender) else { return nil }
        return SMTPMailer(client: smtpClient(settings), sender: sender)
    }

    package func stripe(_ settings: StripeSettings) -> any CheckoutProvider & CardIssuing & CardMaker {
        var stripe = Stripe(
            client: client, baseURL: stripeURL, secretKey: settings.key, webhookSecret: settings.webhookSecret,
            publishableKey: settings.publishableKey, fee: settings.fee)
        stripe.issuingSecret = settings.issuingSecret
        stripe.termsLink = settings.cardTermsLink ?? stripe.termsLink
        stripe.logFailure = logStripeFailure
        return stripe
    }

    package func fio(token: String) -> any BankConnection {
        Fio(client: client, baseURL: fioURL, token: token)
    }

    /// The host is typed by an operator, and may be any service nearby. So nothing that it answered is passed on.
    package func tryLogin(_ settings: MailSettings) throws {
        do {
            try smtpClient(settings).checkLogin()
        } catch let error as MailServerError {
            throw Self.problem(for: error.cause)
        }
    }

    package func tryStripe(key: String, issuing: Bool, object: String?) throws -> StripeFinding {
        try Stripe(client: client, baseURL: stripeURL, secretKey: key).tryKey(issuing: issuing, object: object)
    }

    package func tryFio(token: String, on day: Day) throws -> FioFinding {
        try Fio(client: client, baseURL: fioURL, token: token).tryToken(on: day)
    }

    package func addStripeWebhook(_ endpoint: StripeConnection.Endpoint, key: String, attempt: String) throws -> String
    {
        try Stripe(client: client, baseURL: stripeURL, secretKey: key).addWebhook(endpoint, attempt: attempt)
    }

    /// Nothing that can be typed turns TLS off for another machine.
    package func smtpClient(_ settings: MailSettings) -> SMTPClient {
        let server = settings.server
        let startsWithTLS = server.encryption == .tls || (server.encryption == nil && server.port == 465)
        let isThisMachine = HTTPClient().isSafeForSecrets("http://" + server.host)
        return SMTPClient(
            url: "\(startsWithTLS ? "smtps" : "smtp")://\(server.host):\(server.port)", username: server.username,
            password: settings.password, requiresTLS: startsWithTLS || server.encryption != nil || !isThisMachine,
            authoritiesFile: mailAuthoritiesFile, siteURL: siteURL)
    }

    private var stripeURL: String { onServer.stripeURL ?? Stripe.standardURL }
    private var fioURL: String { onServer.fioURL ?? Fio.standardURL }

    private static func problem(for cause: MailServerError.Cause) -> Problem {
        switch cause {
        case .unknownHost:
            Problem(.unreachable, "No server has this name. Check it for typos.", field: "host")
        case .login:
            Problem.invalid("password", "The mail server refused this user name or password.")
        case .noEncryption:
            Problem(.unreachable, "The mail server offers no encryption on this port. Try 587 or 465.", field: "port")
        case .certificate:
            Problem(.unreachable, "The mail server's certificate is not valid for this name.", field: "host")
        case .other:
            Problem(.unreachable, "No mail server answers there. Check the name and the port.", field: "host")
        }
    }
}
