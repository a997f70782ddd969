import CollettaAPI
import Foundation
import Identity
import Kernel
import Rails
import Spending
import Storage

extension ConnectStripe: StagedCommand {
    package typealias Prepared = Void

    package var clearance: Clearance { .office(request, when: { _ in JointStep(organisation: .club) }) }

    package var withoutSecrets: ConnectStripe { ConnectStripe(fee: fee, cardTermsLink: cardTermsLink) }

    func request(in context: WriteContext) throws -> ApprovalRequest? {
        let change = try change(in: context)
        return try context.connections.request(
            Message("Take gifts by card into this Stripe account"), to: ConnectionDetails(stripe: change.shown),
            with: change.settings)
    }

    package func prepare(on stage: Stage) async throws {
        let typed = try await stage.read { try typedSettings(in: $0) }
        let connector = try stage.environment.requireConnector()
        // It was tried before its approval was asked for.
        guard stage.grant == nil else { return }
        let stored = try await stage.read { try $0.connections.stored(StripeSettings.self, of: .stripe) }
        let object = try await stage.read { try $0.stripeBalance.latestObject() }
        let issuing = typed.overridden(by: connector.onServer).issuingSecret != nil || stored?.issuingSecret != nil
        let finding = try await stage.callOut {
            try connector.tryStripe(key: typed.key, issuing: issuing, object: object)
        }
        try await stage.write { try $0.connections.keep(finding, of: typed.key) }
    }

    package func run(_: Void, in context: WriteContext) throws -> Outcome<ServiceConnection> {
        let change = try change(in: context)
        let waitsUntil = try context.connections.endOfWait(for: change)
        try context.connections.haveBooksFollow(change)
        let details = ConnectionDetails(stripe: change.shown)
        return .done(
            try context.connections.connect(.stripe, to: details, with: change.settings, waitsUntil: waitsUntil))
    }

    package func finish(_ output: ServiceConnection, on stage: Stage) async throws -> ServiceConnection {
        try await stage.dispatcher.ownStage.addStripeWebhookIfMissing()
        try await stage.dispatcher.followConnections()
        return try await stage.read { try $0.connections.presented(.stripe) }
    }

    /// Signing secrets are kept only for the account that they belong to.
    private func change(in context: WriteContext) throws -> StripeChange {
        var settings = try typedSettings(in: context)
        let finding = try context.connections.trial(StripeFinding.self, of: settings.key).orNotFound().finding
        let record = try context.connections.find(.stripe)
        let isStoredAccount =
            record?.details.stripe?.account == finding.account && record?.details.stripe?.isLive == settings.isLive
        if isStoredAccount, let stored = try context.connections.stored(StripeSettings.self, of: .stripe) {
            if settings.webhookSecret == nil, stored.webhookSite == settings.webhookSite {
                settings.webhookSecret = stored.webhookSecret
            }
            settings.issuingSecret = settings.issuingSecret ?? stored.issuingSecret
        }
        return StripeChange(settings: settings, finding: finding, former: isStoredAccount ? record : nil)
    }

    private func typedSettings(in context: Context<some Reading>) throws -> StripeSettings {
        try context.connections.requireChangeable(.stripe)
        let typedKey = try Self.checked(key, "key", startingWith: ["sk_live_", "rk_live_", "sk_test_", "rk_test_"])
        let storedKey = try context.connections.stored(StripeSettings.self, of: .stripe)?.key
        guard let key = typedKey ?? storedKey else { throw Problem.required("key") }
        var settings = StripeSettings(key: key)
        try requireFittingMode(of: settings, in: context)
        settings.webhookSecret = try Self.checked(webhookSecret, "webhookSecret", startingWith: ["whsec_"])
        settings.webhookSite = context.environment.publicURL
        settings.publishableKey = try Self.checked(
            publishableKey, "publishableKey", startingWith: [settings.isLive ? "pk_live_" : "pk_test_"])
        settings.fee = try checkedFee()
        settings.issuingSecret = try Self.checked(issuingSecret, "issuingSecret", startingWith: ["whsec_"])
        settings.cardTermsLink = try Input.optionalLine(cardTermsLink, "cardTermsLink", atMost: 500)
        guard settings.cardTermsLink?.hasPrefix("https://") != false else {
            throw Problem.invalid("cardTermsLink", "Enter an address that starts with https://.")
        }
        let currency = context.installation.currency.description
        guard settings.issuingSecret == nil || ["USD", "EUR", "GBP"].contains(currency) else {
            throw Problem.invalid("issuingSecret", "Stripe has no cards in \(currency).")
        }
        return settings
    }

    /// A sandbox must not touch real money, nor a live installation count play money as real.
    private func requireFittingMode(of settings: StripeSettings, in context: Context<some Reading>) throws {
        if context.installation.isSandbox {
            guard !settings.isLive else { throw Problem.invalid("key", "A sandbox takes only a test key of Stripe.") }
        } else if !settings.isLive, context.environment.connector?.onServer.stripeURL == nil {
            throw Problem.invalid("key", "This is a test key. Leave test mode at Stripe, and copy the live key.")
        }
    }

    private func checkedFee() throws -> CardFee? {
        guard let fee else { return nil }
        guard (0...2000).contains(fee.basisPoints) else {
            throw Problem.invalid("fee.basisPoints", "Enter a percentage from 0 to 20.")
        }
        guard (0...999_999).contains(fee.fixedMinor) else {
            throw Problem.invalid("fee.fixedMinor", "Enter what Stripe keeps of each payment.")
        }
        return fee
    }

    private static func checked(_ text: String?, _ field: String, startingWith prefixes: [String]) throws -> String? {
        guard let text = try Input.optionalLine(text, field, atMost: 300) else { return nil }
        let isPrintable = text.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F }
        guard isPrintable, prefixes.contains(where: { text.hasPrefix($0) }) else {
            let starts = prefixes.map { $0 + "…" }.joined(separator: ", ")
            throw Problem.invalid(field, "Copy it from Stripe again. It looks like this: \(starts)")
        }
        return text
    }
}

/// The settings that a call would store, and whose they are.
private struct StripeChange {
    var settings: StripeSettings
    var finding: StripeFinding
    /// What is stored now, if that is the same account.
    var former: ConnectionRecord?

    /// An account's test mode shares nothing with its live one.
    var identity: String { finding.account + (settings.isLive ? " live" : " test") }

    var shown: StripeConnection {
        var shown = StripeConnection(
            account: finding.account, name: finding.name, isLive: settings.isLive,
            issuesCards: settings.issuingSecret != nil)
        shown.publishableKey = settings.publishableKey
        shown.fee = settings.fee
        shown.cardTermsLink = settings.cardTermsLink
        return shown
    }
}

extension ServiceConnections where DB == Writing {
    /// Gifts do not go to a new account on a password, a mailbox or one operator's reset alone.
    fileprivate func endOfWait(for change: StripeChange) throws -> Timestamp? {
        guard let end = try protections.endOfOperatorsWait() else { return nil }
        if change.finding.knowsBooks == true { return nil }
        if let former = change.former { return former.waitsUntil }
        return end
    }

    fileprivate func haveBooksFollow(_ change: StripeChange) throws {
        if try state(of: .stripe) == .connected {
            // No server must still be starting gifts at the former account when the books leave it.
            guard change.former != nil else {
                throw Problem.invalid("key", "This key is of another Stripe account. Disconnect the present one first.")
            }
            return try stripeBalance.keepFollowing(change.identity)
        }
        let followed = try stripeBalance.followedAccount() ?? change.identity
        if change.finding.knowsBooks ?? (followed == change.identity) {
            return try stripeBalance.keepFollowing(change.identity)
        }
        if let reason = try reasonToStayAtStripe() {
            throw Problem.invalid("key", "The books follow another Stripe account. \(language(reason))")
        }
        try stripeBalance.move(to: change.identity)
    }

    private func reasonToStayAtStripe() throws -> Message? {
        let hasCards = try db.exists("SELECT 1 FROM cards WHERE issuer = 'stripe' AND state <> 'removed'")
        let hasCardholders = try db.exists("SELECT 1 FROM cardholders WHERE token IS NOT NULL")
        if try hasCards || hasCardholders || db.hasJob(kind: SyncIssuing.kind) {
            return Message("It has issued cards, which cannot move to another account.")
        }
        return try stripeBalance.reasonToStay()
    }
}
