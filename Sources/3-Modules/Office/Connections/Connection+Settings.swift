import CollettaAPI
import Foundation

/// All that a mail server is used with. It is stored encrypted.
package struct MailSettings: Codable, Sendable {
    package var server: MailConnection
    package var password: String?

    package init(server: MailConnection, password: String?) {
        self.server = server
        self.password = password
    }

    /// Some services take one token as both the login and the password.
    var shown: MailConnection {
        var shown = server
        if password != nil, server.username == password { shown.username = "••••" }
        return shown
    }

    /// The password goes only where it went before, and in the same way.
    func password(for other: MailConnection) -> String? {
        var same = other
        same.sender = server.sender
        return same == server ? password : nil
    }

    func overridden(by given: ServerSettings) -> MailSettings {
        var settings = self
        settings.server.sender = given.mailSender ?? server.sender
        return settings
    }
}

/// All that a Stripe account is used with. It is stored encrypted.
package struct StripeSettings: Codable, Sendable {
    package var key: String
    package var webhookSecret: String?
    /// Where the site was when that secret was stored. An endpoint is of no use to a site that has moved.
    var webhookSite: String?
    package var publishableKey: String?
    package var fee: CardFee?
    package var issuingSecret: String?
    package var cardTermsLink: String?

    package init(key: String) {
        self.key = key
    }

    var isLive: Bool { key.dropFirst(3).hasPrefix("live_") }

    func overridden(by given: ServerSettings) -> StripeSettings {
        var settings = self
        settings.webhookSecret = given.stripeWebhookSecret ?? webhookSecret
        settings.publishableKey = given.stripePublishableKey ?? publishableKey
        settings.fee = given.cardFee ?? fee
        settings.issuingSecret = given.stripeIssuingSecret ?? issuingSecret
        settings.cardTermsLink = given.stripeCardTermsLink ?? cardTermsLink
        return settings
    }
}

struct FioSettings: Codable, Sendable {
    var token: String
}
