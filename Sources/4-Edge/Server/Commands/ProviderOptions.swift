import CollettaAPI
import Formats
import Office
import Providers

extension Option {
    static let fioToken = Option(name: "fio-token", value: "TEXT", summary: "A Fio API token, which turns its poll on")
    static let fioURL = Option(name: "fio-url", value: "URL", summary: "(https://fioapi.fio.cz/v1/rest)")
    static let stripeKey = Option(
        name: "stripe-key", value: "TEXT", summary: "Stripe's secret key, which turns cards on")
    static let stripeWebhookSecret = Option(
        name: "stripe-webhook-secret", value: "TEXT", summary: "The signing secret of the webhook's endpoint")
    static let stripePublishableKey = Option(
        name: "stripe-publishable-key", value: "TEXT",
        summary: "For apps that take Apple Pay, and to show cards' numbers")
    static let stripeIssuingSecret = Option(
        name: "stripe-issuing-secret", value: "TEXT", summary: "That of the endpoint which decides its cards' payments")
    static let stripeCardTerms = Option(
        name: "stripe-card-terms", value: "URL", summary: "The terms that holders of its cards accept")
    static let issuerSecret = Option(
        name: "issuer-secret", value: "TEXT", summary: "What a card issuer signs with, which turns its webhook on")
    static let stripeURL = Option(name: "stripe-url", value: "URL", summary: "(https://api.stripe.com)")
    static let cardFee = Option(
        name: "card-fee", value: "FEE", summary: "What givers may add to cover it, such as 1.5%+25 in minor units")
    static let bitcoinNode = Option(
        name: "bitcoin-node", value: "URL", summary: "A node's JSON-RPC address, which turns Bitcoin on")
    static let bitcoinUser = Option(name: "bitcoin-user", value: "NAME", summary: "Its login")
    static let bitcoinPassword = Option(name: "bitcoin-password", value: "TEXT", summary: "Its password")
    static let bitcoinKey = Option(
        name: "bitcoin-key", value: "TEXT", summary: "An extended public key, or a descriptor")
    static let bitcoinChain = Option(
        name: "bitcoin-chain", value: "NAME", summary: "main, test, testnet4, signet or regtest (main)")
    static let bitcoinConfirmations = Option(
        name: "bitcoin-confirmations", value: "N", summary: "The depth at which a payment is credited (3)")
    static let bitcoinRateURL = Option(name: "bitcoin-rate-url", value: "URL", summary: "(https://api.coinbase.com)")
    static let bitcoinRate = Option(
        name: "bitcoin-rate", value: "PRICE", summary: "A fixed price of one bitcoin, instead")

    static let providers = [
        fioToken, fioURL, stripeKey, stripeWebhookSecret, stripePublishableKey, stripeIssuingSecret, stripeCardTerms,
        stripeURL, cardFee, issuerSecret, bitcoinNode,
        bitcoinUser,
        bitcoinPassword, bitcoinKey, bitcoinChain, bitcoinConfirmations, bitcoinRateURL, bitcoinRate,
    ]
}

extension Arguments {
    func fio() throws -> Fio? {
        let token = try value(.fioToken, expecting: "letters and digits") {
            $0.squeezed.utf8.count == $0.utf8.count ? $0 : nil
        }
        return try token.map {
            try Fio(client: httpClient(), baseURL: base(.fioURL, Fio.standardURL), token: $0)
        }
    }

    func stripe() throws -> Stripe? {
        guard
            let key = try value(
                .stripeKey, expecting: "a key that starts with sk_ or rk_",
                { $0.wholeMatch(of: /[sr]k_\w+/).map { String($0.0) } })
        else { return nil }
        var stripe = try Stripe(
            client: httpClient(), baseURL: base(.stripeURL, Stripe.standardURL), secretKey: key,
            webhookSecret: self[.stripeWebhookSecret], publishableKey: self[.stripePublishableKey], fee: cardFee())
        stripe.issuingSecret = self[.stripeIssuingSecret]
        if let terms = try cardTermsLink() { stripe.termsLink = terms }
        return stripe
    }

    /// For what the back office sets up. A flag that is given wins there too.
    func connector(publicURL: String) throws -> ServiceConnector {
        var connector = ServiceConnector(client: try httpClient(), siteURL: publicURL)
        connector.mailAuthoritiesFile = self[.smtpAuthorities]
        connector.onServer.mailSender = try value(.mailFrom, expecting: "an e-mail address", EmailAddress.init)?.text
        connector.onServer.stripeWebhookSecret = self[.stripeWebhookSecret]
        connector.onServer.stripePublishableKey = self[.stripePublishableKey]
        connector.onServer.stripeIssuingSecret = self[.stripeIssuingSecret]
        connector.onServer.stripeCardTermsLink = try cardTermsLink()
        connector.onServer.cardFee = try cardFee()
        connector.onServer.stripeURL = try base(.stripeURL, "").nonEmpty
        connector.onServer.fioURL = try base(.fioURL, "").nonEmpty
        return connector
    }

    private func cardFee() throws -> CardFee? {
        try value(.cardFee, expecting: "a percentage and minor units, such as 1.5%+25") { text in
            text.wholeMatch(of: /([0-9.]{1,5})%(?:\+([0-9]{1,6}))?/).flatMap { match in
                Int(decimal: String(match.1), places: 2).flatMap {
                    $0 <= 2000 ? CardFee(basisPoints: $0, fixedMinor: Int(match.2 ?? "0") ?? 0) : nil
                }
            }
        }
    }

    private func cardTermsLink() throws -> String? {
        try value(.stripeCardTerms, expecting: "an address that starts with https://") {
            $0.hasPrefix("https://") ? $0 : nil
        }
    }

    func issuerSecret() throws -> String? {
        try value(.issuerSecret, expecting: "at least 32 characters") { $0.count >= 32 ? $0 : nil }
    }

    func bitcoinNode() throws -> BitcoinCore? {
        guard self[.bitcoinNode] != nil else { return nil }
        guard let key = WatchKey(try required(.bitcoinKey, by: .bitcoinNode)) else {
            throw UsageError(
                "--bitcoin-key takes an extended public key or a ranged descriptor of such keys, and never a private key."
            )
        }
        let fixed = try value(.bitcoinRate, expecting: "a price such as 61234.50") {
            Int(decimal: $0, places: 3) ?? 0 > 0 ? $0 : nil
        }
        let chain = try value(.bitcoinChain, expecting: "main, test, testnet4, signet or regtest") {
            ["main", "test", "testnet4", "signet", "regtest"].contains($0) ? $0 : nil
        }
        return try BitcoinCore(
            client: httpClient(), url: base(.bitcoinNode, ""), user: required(.bitcoinUser, by: .bitcoinNode),
            password: required(.bitcoinPassword, by: .bitcoinNode), key: key, chain: chain ?? "main",
            requiredConfirmations: number(.bitcoinConfirmations, in: 1...100) ?? 3,
            prices: fixed.map { .fixed($0) } ?? .coinbase(base(.bitcoinRateURL, "https://api.coinbase.com")))
    }

    /// A sandbox must not touch real money, nor a live installation count play money as real.
    func checkProviders(inSandbox isSandbox: Bool) throws {
        if let key = self[.stripeKey],
            isSandbox ? key.contains("k_live_") : key.contains("k_test_") && self[.stripeURL] == nil
        {
            throw UsageError(
                isSandbox
                    ? "A sandbox takes only a test key of Stripe."
                    : "A live installation takes only a live key of Stripe.")
        }
        guard isSandbox else { return }
        if self[.fioToken] != nil, self[.fioURL] == nil {
            throw UsageError("A sandbox cannot use a real account at Fio.")
        }
        if self[.bitcoinNode] != nil, self[.bitcoinChain] ?? "main" == "main" {
            throw UsageError("A sandbox cannot take real bitcoin. Name a chain for tests with --bitcoin-chain.")
        }
    }
}
