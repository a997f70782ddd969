import Banking
import CollettaAPI
import Foundation
import Kernel
import Rails
import Spending

/// Makes the services that the back office sets up, and tries them. A trial blocks, and throws a `Problem`.
package protocol Connector: Sendable {
    var onServer: ServerSettings { get }

    func mailer(_ settings: MailSettings) -> (any Mailer)?
    func stripe(_ settings: StripeSettings) -> any CheckoutProvider & CardIssuing & CardMaker
    func fio(token: String) -> any BankConnection

    func tryLogin(_ settings: MailSettings) throws
    /// `object` is the id of something that the books know at Stripe.
    func tryStripe(key: String, issuing: Bool, object: String?) throws -> StripeFinding
    func tryFio(token: String, on day: Day) throws -> FioFinding

    /// Returns its signing secret. A repeat with the same `attempt` gives the same endpoint.
    func addStripeWebhook(_ endpoint: StripeConnection.Endpoint, key: String, attempt: String) throws -> String
}

/// What the server was started with for a service whose host or key it leaves to the back office. Each of these wins.
package struct ServerSettings: Sendable {
    package var mailSender: String?
    package var stripeWebhookSecret: String?
    package var stripePublishableKey: String?
    package var stripeIssuingSecret: String?
    package var stripeCardTermsLink: String?
    package var cardFee: CardFee?
    /// Nil for the real service.
    package var stripeURL: String?
    package var fioURL: String?

    package init() {}

    /// By their names in the operation that connects the service.
    func fields(of service: ServiceConnection.Service) -> [String] {
        let fields: [(name: String, isSet: Bool)] =
            switch service {
            case .mail: [("sender", mailSender != nil)]
            case .stripe:
                [
                    ("webhookSecret", stripeWebhookSecret != nil), ("publishableKey", stripePublishableKey != nil),
                    ("fee", cardFee != nil), ("issuingSecret", stripeIssuingSecret != nil),
                    ("cardTermsLink", stripeCardTermsLink != nil),
                ]
            case .fio: []
            }
        return fields.filter { $0.isSet }.map { $0.name }
    }
}

/// Whose a key of Stripe is.
package struct StripeFinding: Codable, Sendable {
    var account: String
    var name: String?
    /// Nil where the books know nothing at Stripe.
    var knowsBooks: Bool?

    package init(account: String, name: String?, knowsBooks: Bool?) {
        self.account = account
        self.name = name
        self.knowsBooks = knowsBooks
    }
}

/// Which account a token of Fio reads.
package struct FioFinding: Codable, Sendable {
    var account: String
    var currency: Currency

    package init(account: String, currency: Currency) {
        self.account = account
        self.currency = currency
    }
}

extension Environment {
    package var connector: (any Connector)? {
        get { self[service: "connector"] }
        set { self[service: "connector"] = newValue }
    }

    func requireConnector() throws -> any Connector {
        guard let connector else { throw Problem(.wrongState, "This site does not offer that.") }
        return connector
    }

    func isStarted(with service: ServiceConnection.Service) -> Bool {
        switch service {
        case .mail: asStarted.mailer != nil
        case .stripe: asStarted.checkout != nil
        case .fio: asStarted.fio != nil
        }
    }
}
