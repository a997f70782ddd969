import CollettaAPI

extension WebOnly {
    private static let passkeys =
        "iOS gives an app passkeys only for a host that it was built for, and this one joins any site. It has a PIN."

    static let account: [(operation: any APIOperation.Type, reason: String)] = [
        (SetUpInstallation.self, "An operator sets a server up once, by the link that it prints."),
        (GetAppIcon.self, "It is the installed web app's icon. This app's icon is part of its build."),
        (CreatePasskeyChallenge.self, passkeys),
        (AddPasskey.self, passkeys),
        (SignInWithPasskey.self, passkeys),
        (
            RequestAppCode.self,
            "It is for apps that take no password. This one uses a shown code, which pauses no way of approving."
        ),
        (GetEvidence.self, "Its signature is checked with OpenSSL, in a dispute."),
        (CreateAPIKey.self, "The server refuses it to a sign-in by PIN, and a key is pasted into a server's settings."),
        (
            ListAPIKeys.self,
            "Keys are kept where they are made. Signing out everywhere else, in the app, ends them all."
        ),
        (RevokeAPIKey.self, "Keys are kept where they are made."),
        (ReceiveIssuerMessage.self, "A card issuer's server sends it."),
        (ReceiveStripeEvent.self, "Stripe sends it."),
        (ReceiveStripeAuthorization.self, "Stripe sends it."),
    ]
}
