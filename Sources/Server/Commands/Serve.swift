import Features
import Foundation
import Networking
import Runtime

extension Command {
    static let serve = Command(
        name: "serve", summary: "Run the server",
        options: Option.storage + [
            .port, .host, .url, .sandbox, .demo, .trustedProxies, .corsOrigins, .requestsPerMinute, .smtpURL, .smtpUser,
            .smtpPassword, .smtpPlain, .smtpAuthorities, .mailFrom, .metricsToken, .secretKey, .logLevel,
        ] + Option.services
    ) { arguments in
        let (isDemo, log) = try (arguments.isOn(.demo), arguments.log(default: .info))
        let (folder, settings, mailer) = try (DataFolder(arguments), arguments.frontDoorSettings(), arguments.mailer())
        let (isSandbox, requestsPerMinute) = try (
            arguments.isOn(.sandbox) || isDemo, arguments.number(.requestsPerMinute, in: 25...100_000_000)
        )
        let identityProviders = try arguments.identityProviders()
        let socket = try ListeningSocket(host: arguments[.host] ?? "127.0.0.1", port: arguments.listeningPort())
        let publicURL = try arguments.publicURL(port: socket.port)

        try folder.create()
        var environment = try folder.environment(publicURL: publicURL, log: log)
        if isDemo { try await Demo.fill(folder, environment) }
        environment.mailer = mailer
        environment.pushServices = try arguments.pushServices(secretKey: environment.secretKey)
        environment.identityProviders = identityProviders
        environment.requestsPerMinute =
            requestsPerMinute ?? environment.requestsPerMinute
        let readers = min(max(ProcessInfo.processInfo.activeProcessorCount, 3), 8)
        let dispatcher = try await folder.open(
            environment, sandbox: isSandbox, readers: readers)
        try await dispatcher.prepareToServe()
        let operatorLink = try await dispatcher.firstOperatorLink()

        let stopSignals = StopSignals()
        let server = try HTTPServer(
            on: socket, handler: FrontDoor(dispatcher, publicURL: publicURL, settings: settings, log: log))
        let jobs = Task { await dispatcher.runJobs() }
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
        await server.stop(within: .seconds(15))
        jobs.cancel()
        await jobs.value
        dispatcher.close()
        log(.info, "stopped")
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
