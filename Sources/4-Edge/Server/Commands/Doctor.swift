import Banking
import CollettaAPI
import Formats
import Foundation
import Identity
import Inbox
import Kernel
import Office
import Providers
import Rails
import Runtime
import Schema
import Spending
import Storage

extension Command {
    static let doctor = Command(
        name: "doctor", summary: "Check the settings, data and services of a server, and say what to fix",
        options: serve.options
    ) {
        try await Doctor(arguments: $0).run()
    }
}

/// It takes the options of `serve`, migrates nothing, and sends no message or payment.
private final class Doctor {
    private let arguments: Arguments
    private var faults = 0

    /// A PNG of one pixel.
    private static let picture =
        Data(
            base64Encoded:
                "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC")
        ?? Data()

    init(arguments: Arguments) {
        self.arguments = arguments
    }

    func run() async throws {
        let settings = await check("Settings", "Correct that option.") {
            let folder = try DataFolder(arguments)
            var environment = try folder.environment(
                publicURL: arguments.publicURL(port: arguments.listeningPort()), log: Log(from: .error))
            try arguments.addServices(to: &environment)
            environment.backups = try arguments.backups(of: folder, key: environment.secretKey)
            _ = try (arguments.frontDoorSettings(), arguments.log(default: .info))
            _ = try (arguments.isOn(.sandbox), arguments.isOn(.demo))
            return (folder, environment)
        }
        if let (folder, environment) = settings, (try? folder.snapshot().isBackup()) == true {
            await checkBackup(in: folder, environment)
        } else if let (folder, environment) = settings {
            await checkAddress(environment.publicURL)
            let currency = await checkData(in: folder, environment)
            await checkFiles(in: folder, environment)
            await checkServices(environment, currency: currency ?? .euro)
        }
        guard faults == 0 else {
            throw CommandFailure(description: faults == 1 ? "One thing needs fixing." : "\(faults) things need fixing.")
        }
    }

    private func checkAddress(_ address: String) async {
        let isLocal = ["localhost", "127.0.0.1"].contains(URL(string: address)?.host())
        if isLocal { return note("Address", "Links name \(address), which only this machine can open. Set --url.") }
        await check("Address", "Serve it through a reverse proxy with TLS, and give that address as --url.") {
            guard address.hasPrefix("https://") else {
                throw CommandFailure(description: "Passwords would travel unencrypted.")
            }
        }
        if (try? arguments.trustedProxies())?.coversCallers(of: arguments[.host] ?? "127.0.0.1") == false {
            note("Proxy", "Visitors share the rate limit of a proxy that is not trusted. See --trusted-proxies.")
        }
    }

    /// It only reads, so that the backup stays as it was made.
    private func checkBackup(in folder: DataFolder, _ environment: Environment) async {
        note("Backup", "This folder is a backup, so only its data is checked.")
        guard await checkStoredData(in: folder, environment) else { return }
        await check("Books", "Use another backup.") {
            let faults = try folder.snapshot().verifyBooks(by: .standard).faults
            guard faults.isEmpty else { throw CommandFailure(description: faults.prefix(3).joined(separator: " ")) }
        }
    }

    /// Returns whether the data is undamaged and of this version. Its snapshot ends here, or it could lock out a writer.
    private func checkStoredData(in folder: DataFolder, _ environment: Environment) async -> Bool {
        guard
            let snapshot = await check(
                "Database", "Check --data and --database. A new folder gets its data from \"colletta serve\".",
                folder.snapshot)
        else { return false }
        await check(
            "Secret key",
            "Put back the secret.key of a backup, or give it as --secret-key. If it is lost, see \"colletta key replace\"."
        ) {
            guard environment.hasLastingKey, try snapshot.fits(environment.secretKey) else {
                throw CommandFailure(description: "It is missing, or is not the one that this database started with.")
            }
        }
        if folder.postgres == nil {
            let checked: Void? = await check("Database file", "Keep a copy of it, and restore a sound backup.") {
                try snapshot.requireUndamaged()
            }
            guard checked != nil else { return false }
        }
        if !folder.hasBucket {
            await check("Stored files", "Put them back into pictures/ from a backup, or give the --s3 options.") {
                if let missing = MissingFiles(try folder.missingFiles(of: snapshot)) { throw missing }
            }
        }
        guard snapshot.isCurrent else {
            note(
                "Version",
                "The data is of an older version, and the next start upgrades it. Run \"colletta backup\" first.")
            return false
        }
        return true
    }

    private func checkData(in folder: DataFolder, _ environment: Environment) async -> Currency? {
        guard await checkStoredData(in: folder, environment) else { return nil }
        let opened = await check("Opening", "Check that this user may write to the database.") {
            let dispatcher = try await folder.open(environment, sandbox: nil, readers: 1)
            return (dispatcher, try await dispatcher.send(GetInstallation(), .console))
        }
        guard let (dispatcher, installation) = opened else { return nil }
        defer { dispatcher.close() }
        await check("Kind of money", "Use test keys in a sandbox, and live ones otherwise.") {
            try arguments.checkProviders(inSandbox: dispatcher.isSandbox)
        }
        guard installation.isSetUp else {
            note("Set-up", "It is not done yet. Open the link that \"colletta operator invite\" prints.")
            return nil
        }
        await check("Books", "Stop the server, keep a copy of the data, and compare it with the last backup.") {
            let faults = try await dispatcher.send(VerifyBooks(), .console).faults
            guard faults.isEmpty else { throw CommandFailure(description: faults.prefix(3).joined(separator: " ")) }
        }
        await check("Jobs", "See Failing jobs in the back office.") {
            let failing = try await dispatcher.send(GetBooks(), .console).failingJobs
            guard failing == 0 else { throw CommandFailure(description: "Failing: \(failing).") }
        }
        await checkConnections(dispatcher)
        await checkBackups(dispatcher)
        await checkClock(dispatcher)
        if environment.bitcoin != nil { await checkBitcoinKeys(dispatcher) }
        let providers = try? await dispatcher.send(ListProviders(), .console).items
        if let stripe = providers?.first(where: { $0.name == .stripe && $0.isSetUp }) { await checkMoney(at: stripe) }
        return installation.currency
    }

    /// It also has the later checks use what the back office has set up.
    private func checkConnections(_ dispatcher: Dispatcher) async {
        let connections = (try? await dispatcher.send(ListConnections(), .console).items) ?? []
        guard connections.contains(where: { $0.changedAt != nil }) else { return }
        await check("Connections", "Connect them again under Providers in the back office.") {
            try await dispatcher.loadConnections()
            let stopped = connections.filter { $0.state == .paused || $0.state == .lost }
            guard stopped.isEmpty else {
                let names = stopped.map { $0.service.rawValue }.joined(separator: ", ")
                throw CommandFailure(description: "Stopped by a restore or a new key: \(names).")
            }
        }
    }

    private func checkClock(_ dispatcher: Dispatcher) async {
        let ahead: Int? = try? await dispatcher.ownStage.read { try $0.db.secondsSetAhead(of: $0.now) }
        guard let ahead else { return }
        note(
            "Clock",
            "It is \(ahead / 60) minutes behind the time at which work was last scheduled. Check it. A running server resumes that work by itself."
        )
    }

    private func checkBackups(_ dispatcher: Dispatcher) async {
        guard let report = try? await dispatcher.send(GetBackups(), .console) else { return }
        let health = report.health
        guard health.isScheduled else {
            if !dispatcher.isSandbox { note("Backups", "The server has no schedule for them. See --backup-hours.") }
            return
        }
        await check("Backups", "See Backups in the back office, and choose \"Back up now\" once it is mended.") {
            if health.isFailing { throw CommandFailure(description: report.error ?? "They have stopped.") }
            if let error = report.bucket?.error {
                throw CommandFailure(description: "None reaches the bucket. \(error)")
            }
        }
        if !health.hasCopyElsewhere {
            note("Backups elsewhere", "No recent one has left this machine. See Backups in the back office.")
        }
    }

    private func checkBitcoinKeys(_ dispatcher: Dispatcher) async {
        await check("Bitcoin's payments", "See Providers in the back office, and check again there.") {
            for key in try await dispatcher.send(ListBitcoinKeys(), .console).items
            where key.gapLimit > BitcoinKey.usualGapLimit {
                note("Gap limit of \(key.id)", "Set it to at least \(key.gapLimit) in the wallet that holds that key.")
            }
            let providers = try await dispatcher.send(ListProviders(), .console).items
            if let error = providers.first(where: { $0.name == .bitcoin })?.error {
                throw CommandFailure(description: "The last poll failed. \(error)")
            }
        }
    }

    private func checkMoney(at stripe: Provider) async {
        if stripe.balances?.isEmpty == false {
            await check("Stripe's balance", "See Providers in the back office.") {
                guard let difference = stripe.balances?.compactMap(\.difference).first else { return }
                throw CommandFailure(description: "It differs from the books by \(difference).")
            }
        }
        guard let topUp = stripe.topUp, topUp.minor > 0 else { return }
        await check("Refunds by card", "Add \(topUp) to the balance at Stripe.") { () throws -> Void in
            throw CommandFailure(description: "Stripe holds them back for lack of funds.")
        }
    }

    private func checkStripe(_ stripe: Stripe, currency: Currency) async {
        let issuesCards = stripe.issuingSecret != nil
        await check("Stripe", "Check the key in the back office or --stripe-key, and its permissions.") {
            try stripe.checkAccess(issuing: issuesCards)
        }
        if stripe.webhookSecret == nil {
            note(
                "Stripe's webhook",
                "Gifts are found only by the poll. See Stripe in the back office, or set --stripe-webhook-secret.")
        }
        guard issuesCards else { return }
        await check("Stripe Issuing", "Leave out --stripe-issuing-secret.") {
            guard ["USD", "EUR", "GBP"].contains(currency.description) else {
                throw CommandFailure(description: "Its cards are in USD, EUR or GBP, and the books are in \(currency).")
            }
        }
    }

    private func checkFiles(in folder: DataFolder, _ environment: Environment) async {
        await check("Files", "Check that this user may write to the data folder, or the --s3 options.") {
            guard folder.hasPlaceForFiles else { throw CommandFailure(description: "There is no data folder.") }
            let name = "doctor-\(UUID())"
            try environment.files.write(Self.picture, named: name)
            let content = try environment.files.read(named: name)
            try environment.files.delete(named: name)
            guard content == Self.picture else {
                throw CommandFailure(description: "A file did not come back as it was written.")
            }
        }
        await check("Pictures", "Install Debian's libvips-tools and util-linux.") {
            _ = try environment.resizer.jpegs(of: Self.picture, withinPixels: [16])
        }
        await check("PDF", "Install Debian's fonts-dejavu-core.") { _ = try PDFDocument(title: "").data() }
    }

    private func checkServices(_ environment: Environment, currency: Currency) async {
        if let client = (environment.mailer as? SMTPMailer)?.client {
            await check("Mail", "Check Mail in the back office, or the --smtp options.", client.checkLogin)
        } else {
            note("Mail", "None is sent, so operators hand out password links and codes. Set it up in the back office.")
        }
        if let stripe = environment.checkout as? Stripe { await checkStripe(stripe, currency: currency) }
        if let fio = environment.fio {
            let today = environment.clock().day(in: .gmt)
            await check(
                "Fio", "Check the token in the back office or --fio-token. Fio answers a token only once in 30 seconds."
            ) {
                _ = try fio.statement(from: today, through: today)
            }
        }
        if let node = environment.bitcoin {
            await check(
                "Bitcoin node", "Check the --bitcoin options, and that the node has caught up.", node.checkChain)
            await check("Bitcoin's price", "Check --bitcoin-rate-url, or give --bitcoin-rate.") {
                _ = try node.price(in: currency)
            }
        }
        for provider in environment.identityProviders where provider.id != "facebook" {
            await check(provider.name, "Check --openid-issuer.") {
                _ = try provider.authorizationLink(for: SignInAttempt(secret: "", publicURL: environment.publicURL))
            }
        }
        let untried =
            [
                environment.sms.map { _ in "SMS" }, environment.identityProviders.first { $0.id == "facebook" }?.name,
                environment.issuerSecret.map { _ in "the issuer's webhook" },
            ]
            .compactMap { $0 } + environment.pushServices.keys.map(\.rawValue).sorted()
        if !untried.isEmpty {
            note("Not tried", "Only real use shows whether these work: \(untried.joined(separator: ", ")).")
        }
    }

    @discardableResult
    private func check<Value>(_ name: String, _ remedy: String, _ test: () async throws -> Value) async -> Value? {
        do {
            let value = try await test()
            Console.say("ok    \(name)")
            return value
        } catch {
            faults += 1
            Console.say("FIX   \(name): \(Console.describe(error))\n      \(remedy)")
            return nil
        }
    }

    private func note(_ name: String, _ words: String) {
        Console.say("note  \(name): \(words)")
    }
}
