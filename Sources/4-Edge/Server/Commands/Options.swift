import Formats
import Foundation
import Kernel
import Networking
import Providers
import Runtime

extension Option {
    static let data = Option(name: "data", value: "DIR", summary: "The data folder (colletta-data)")
    static let database = Option(
        name: "database", value: "URL", summary: "A postgres:// address, to use instead of SQLite")
    static let url = Option(name: "url", value: "URL", summary: "Where people reach the server (http://localhost:PORT)")
    static let port = Option(name: "port", value: "N", summary: "The port to listen on; 0 takes a free one (8080)")
    static let host = Option(name: "host", value: "ADDRESS", summary: "The address to listen on (127.0.0.1)")
    static let sandbox = Option(name: "sandbox", summary: "Make a new data folder a sandbox, with play money")
    static let demo = Option(name: "demo", summary: "A sandbox filled with fictional content")
    static let json = Option(name: "json", summary: "Print JSON")
    static let format = Option(name: "format", value: "NAME", summary: "hledger or csv (hledger)")
    static let nameWallets = Option(
        name: "name-wallets", summary: "Give each wallet its own account, which shows who gave anonymously")
    static let trustedProxies = Option(
        name: "trusted-proxies", value: "LIST",
        summary: "Whose X-Forwarded-For is believed besides a proxy's on this machine, or none")
    static let envelopeDomain = Option(
        name: "envelope-dom", value: "NAME", summary: "The dom that the JSON envelope answers to (default)")
    static let envelopeApp = Option(name: "envelope-app", value: "NAME", summary: "And its app (colletta)")
    static let corsOrigins = Option(
        name: "cors-origins", value: "LIST", summary: "Origins whose pages may call the API")
    static let requestsPerMinute = Option(
        name: "requests-per-minute", value: "N", summary: "Operations a minute from one address, when live (3000)")
    static let smtpURL = Option(
        name: "smtp-url", value: "URL", summary: "The mail server: smtp://HOST:587 or smtps://HOST:465")
    static let smtpUser = Option(name: "smtp-user", value: "NAME", summary: "Its login")
    static let smtpPassword = Option(
        name: "smtp-password", value: "TEXT", summary: "Its password; best set in the environment")
    static let smtpPlain = Option(name: "smtp-plain", summary: "Send without STARTTLS, as to a relay on this machine")
    static let smtpAuthorities = Option(
        name: "smtp-authorities", value: "FILE", summary: "Certificates to trust for it, instead of the system's")
    static let mailFrom = Option(name: "mail-from", value: "ADDRESS", summary: "The address that mail comes from")
    static let metricsToken = Option(
        name: "metrics-token", value: "TEXT", summary: "The bearer token that turns /metrics on")
    static let secretKey = Option(
        name: "secret-key", value: "TEXT",
        summary: "32 or more random characters, instead of the data folder's secret.key")
    static let logLevel = Option(name: "log-level", value: "LEVEL", summary: "debug, info, warning or error (info)")

    /// What every command that opens the data takes.
    static let storage = [data, database]
}

extension Arguments {
    func listeningPort() throws -> Int {
        try number(.port, in: 0...65_535) ?? 8080
    }

    func publicURL(port: Int) throws -> String {
        try value(.url, expecting: "an address with no path, such as https://give.example.org", Self.origin)
            ?? "http://localhost:\(port)"
    }

    func log(default level: Log.Level) throws -> Log {
        Log(from: try value(.logLevel, expecting: "debug, info, warning or error", Log.Level.init) ?? level)
    }

    func frontDoorSettings() throws -> FrontDoor.Settings {
        try FrontDoor.Settings(
            trustedProxies: trustedProxies(),
            corsOrigins: Set(list(.corsOrigins, expecting: "origins such as https://app.example.org", Self.origin)),
            metricsToken: self[.metricsToken],
            appleAppID: self[.apnsTeam].flatMap { team in self[.apnsTopic].map { team + "." + $0 } },
            envelopeNames: .init(
                domain: self[.envelopeDomain] ?? EnvelopeDoor.Names().domain,
                app: self[.envelopeApp] ?? EnvelopeDoor.Names().app))
    }

    func mailer() throws -> (any Mailer)? {
        guard let client = try smtpClient() else { return nil }
        guard let sender = try value(.mailFrom, expecting: "an e-mail address", EmailAddress.init) else {
            throw UsageError("--smtp-url needs --mail-from.")
        }
        return SMTPMailer(client: client, sender: sender)
    }

    func smtpClient() throws -> SMTPClient? {
        let url = try value(.smtpURL, expecting: "smtp://HOST:PORT or smtps://HOST:PORT") {
            $0.hasPrefix("smtp://") || $0.hasPrefix("smtps://") ? $0 : nil
        }
        guard let url else { return nil }
        return SMTPClient(
            url: url, username: self[.smtpUser], password: self[.smtpPassword], requiresTLS: try !isOn(.smtpPlain),
            authoritiesFile: self[.smtpAuthorities], siteURL: self[.url])
    }

    private static func origin(_ text: String) -> String? {
        text.lowercased().wholeMatch(of: /([a-z][a-z0-9+.\-]*:\/\/[a-z0-9.:\[\]\-]+)\/?/).map { String($0.1) }
    }
}
