import Banking
import Foundation
import Identity
import Inbox
import Kernel
import Networking
import Office
import Providers
import Rails
import Runtime
import Spending

extension Command {
    static let serve = Command(
        name: "serve", summary: "Run the server",
        options: Option.allData + [
            .port, .host, .url, .sandbox, .demo, .trustedProxies, .corsOrigins, .envelopeDomain, .envelopeApp,
            .requestsPerMinute, .smtpURL, .smtpUser,
            .smtpPassword, .smtpPlain, .smtpAuthorities, .mailFrom, .metricsToken, .logLevel, .statementFolder,
        ] + Option.services + Option.providers + Option.backups
    ) { arguments in
        let isDemo = try arguments.isOn(.demo)
        let log = try arguments.log(default: .info)
        let folder = try DataFolder(arguments)
        let settings = try arguments.frontDoorSettings()
        let isSandbox = try arguments.isOn(.sandbox) || isDemo
        let socket = try ListeningSocket(host: arguments[.host] ?? "127.0.0.1", port: arguments.listeningPort())
        let publicURL = try arguments.publicURL(port: socket.port)

        // A wrong option is told before anything is made.
        let newKey = DataFolder.newKey()
        let bare = try folder.environment(publicURL: publicURL, log: log, newKey: newKey)
        var environment = bare
        let clock = SteadyClock(log: log)
        environment.clock = { clock.now() }
        try arguments.addServices(to: &environment)
        environment.backups = try arguments.backups(of: folder, key: environment.secretKey)
        try folder.requireFitToServe()
        try FolderStore.create(folder.folder)
        if isDemo { try await Demo.fill(folder, bare) }
        let readers = min(max(ProcessInfo.processInfo.activeProcessorCount, 3), 8)
        let dispatcher = try await folder.open(environment, sandbox: isSandbox, readers: readers) {
            try arguments.checkProviders(inSandbox: $0)
        }
        // Only now, or a first start that failed would leave a key without data, which looks like a loss.
        try folder.keep(key: newKey)
        try await dispatcher.prepareToServe()
        try await dispatcher.followConnections()
        let operatorLink = try await dispatcher.firstOperatorLink()

        let statements = StatementFolder(
            folder: arguments[.statementFolder].map { URL(filePath: $0) } ?? folder.statementFolder,
            dispatcher: dispatcher, log: log)
        try statements.create()

        let stopSignals = StopSignals()
        let server = try HTTPServer(
            on: socket, handler: FrontDoor(dispatcher, publicURL: publicURL, settings: settings, log: log),
            spoolFolder: folder.folder)
        let jobs = Task {
            async let watching: Void = statements.watch()
            await dispatcher.runJobs()
            await watching
        }
        log(.info, "serving", ["port": String(socket.port), "version": Console.version])
        Console.say(
            "Colletta is running at \(publicURL)" + (dispatcher.isSandbox ? " as a sandbox, with play money." : ""))
        if isDemo { Console.say(Demo.instructions) }
        if let operatorLink {
            let purpose =
                dispatcher.isSandbox ? "To try the back office, sign up here:" : "Set it up within a day, at this link:"
            Console.say("\n\(purpose)\n\n    \(operatorLink)\n")
        }

        await stopSignals.wait()
        log(.info, "stopping")
        dispatcher.stopWaiting()
        await server.stop(within: .seconds(15))
        jobs.cancel()
        await jobs.value
        dispatcher.close()
        log(.info, "stopped")
    }
}

extension Arguments {
    /// Calls none of them yet.
    func addServices(to environment: inout Environment) throws {
        let log = environment.log
        var stripe = try self.stripe()
        stripe?.logFailure = { fields in log(.warning, "stripe refused a call", fields) }
        var connector = try self.connector(publicURL: environment.publicURL)
        connector.logStripeFailure = { fields in log(.warning, "stripe refused a call", fields) }
        environment.connector = connector
        environment.mailer = try mailer()
        environment.sms = try smsSender()
        environment.fio = try fio()
        environment.checkout = stripe
        environment.bitcoin = try bitcoinNode()
        environment.issuing = stripe
        environment.cardMaker = stripe?.issuingSecret == nil ? nil : stripe
        environment.issuerSecret = try issuerSecret()
        environment.pushServices = try pushServices(secretKey: environment.secretKey)
        environment.identityProviders = try identityProviders()
        environment.requestsPerMinute =
            try number(.requestsPerMinute, in: 25...100_000_000) ?? environment.requestsPerMinute
    }
}

/// SIGTERM and SIGINT.
private struct StopSignals {
    private let sources: [any DispatchSourceSignal]
    private let received: AsyncStream<Void>

    init() {
        let (stream, continuation) = AsyncStream<Void>.makeStream()
        received = stream
        sources = [SIGTERM, SIGINT].map { number in
            signal(number, SIG_IGN)
            let source = DispatchSource.makeSignalSource(signal: number, queue: .global())
            source.setEventHandler { continuation.finish() }
            source.resume()
            return source
        }
    }

    func wait() async {
        for await _ in received {}
        withExtendedLifetime(sources) {}
    }
}
