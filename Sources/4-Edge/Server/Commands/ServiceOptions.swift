import CollettaAPI
import Cryptography
import Formats
import Foundation
import Identity
import Inbox
import Networking
import Providers

extension Option {
    static let fetchExceptions = Option(
        name: "fetch-exceptions", value: "LIST",
        summary: "HOST:PORT pairs that users' links may name although they are not public")
    static let plainHTTP = Option(
        name: "plain-http", value: "LIST",
        summary: "Hosts of services that may be called without TLS, besides this machine")
    static let authorities = Option(
        name: "authorities", value: "FILE", summary: "Certificates to trust for HTTPS, instead of the system's")
    static let pushContact = Option(
        name: "push-contact", value: "URL", summary: "A mailto: or https: contact, which turns Web Push on")
    static let apnsKey = Option(name: "apns-key", value: "FILE", summary: "The .p8 key, which turns APNs on")
    static let apnsKeyID = Option(name: "apns-key-id", value: "TEXT", summary: "Its id")
    static let apnsTeam = Option(name: "apns-team", value: "TEXT", summary: "The team's id")
    static let apnsTopic = Option(name: "apns-topic", value: "TEXT", summary: "The app's bundle id")
    static let apnsURL = Option(name: "apns-url", value: "URL", summary: "(https://api.push.apple.com)")
    static let fcmAccount = Option(
        name: "fcm-account", value: "FILE", summary: "A service account's JSON file, which turns FCM on")
    static let fcmURL = Option(name: "fcm-url", value: "URL", summary: "(https://fcm.googleapis.com)")
    static let twilioAccount = Option(
        name: "twilio-account", value: "SID", summary: "A Twilio account, which turns SMS on")
    static let twilioToken = Option(name: "twilio-token", value: "TEXT", summary: "Its auth token")
    static let twilioFrom = Option(
        name: "twilio-from", value: "TEXT", summary: "The sender's number, or a messaging service's id")
    static let twilioURL = Option(name: "twilio-url", value: "URL", summary: "(https://api.twilio.com)")
    static let openIDIssuer = Option(
        name: "openid-issuer", value: "URL", summary: "An OpenID Connect provider to sign in with")
    static let openIDClient = Option(name: "openid-client", value: "TEXT", summary: "The client id there")
    static let openIDSecret = Option(name: "openid-secret", value: "TEXT", summary: "The client secret")
    static let openIDName = Option(name: "openid-name", value: "TEXT", summary: "What its button calls it (OpenID)")
    static let facebookApp = Option(
        name: "facebook-app", value: "TEXT", summary: "A Facebook app's id, which turns its sign-in on")
    static let facebookSecret = Option(name: "facebook-secret", value: "TEXT", summary: "The app's secret")
    static let facebookFriends = Option(
        name: "facebook-friends", summary: "Also ask for members' Facebook friends, which needs Meta's App Review")
    static let facebookURL = Option(name: "facebook-url", value: "URL", summary: "(https://www.facebook.com/v27.0)")
    static let facebookGraphURL = Option(
        name: "facebook-graph-url", value: "URL", summary: "(https://graph.facebook.com/v27.0)")

    static let fetching = [fetchExceptions, authorities]
    static let services =
        fetching + [
            pushContact, apnsKey, apnsKeyID, apnsTeam, apnsTopic, apnsURL, fcmAccount, fcmURL, twilioAccount,
            twilioToken, twilioFrom, twilioURL, openIDIssuer,
            openIDClient, openIDSecret,
            openIDName, facebookApp, facebookSecret, facebookFriends, facebookURL, facebookGraphURL,
        ]
}

extension Arguments {
    func httpClient() throws -> HTTPClient {
        let exceptions = try list(.fetchExceptions, expecting: "pairs such as shop.internal:8080") { pair in
            HTTPClient.hostAndPort(of: "http://" + pair).flatMap { $0 == pair.lowercased() ? $0 : nil }
        }
        var client = HTTPClient(authoritiesFile: self[.authorities], exceptions: Set(exceptions))
        client.plainHosts = Set(try list(.plainHTTP, expecting: "hosts") { $0.lowercased() })
        return client
    }

    func pushServices(secretKey: SecretKey) throws -> [PushDevice.Service: any PushService] {
        let client = try httpClient()
        var services: [PushDevice.Service: any PushService] = [:]
        services[.webPush] = try value(.pushContact, expecting: "an address such as mailto:office@example.org") {
            $0.hasPrefix("mailto:") || $0.hasPrefix("https://")
                ? try? WebPush(client: client, secretKey: secretKey, contact: $0) : nil
        }
        let appleKey = try value(.apnsKey, expecting: "a readable .p8 file") {
            (try? String(contentsOfFile: $0, encoding: .utf8)).flatMap(PrivateKey.init(pem:))
        }
        services[.apns] = try appleKey.map {
            try APNs(
                client: client, baseURL: base(.apnsURL, "https://api.push.apple.com"), key: $0,
                keyID: required(.apnsKeyID, by: .apnsKey),
                team: required(.apnsTeam, by: .apnsKey), topic: required(.apnsTopic, by: .apnsKey))
        }
        let firebase = try base(.fcmURL, "https://fcm.googleapis.com")
        services[.fcm] = try value(.fcmAccount, expecting: "a service account's JSON file") {
            FileManager.default.contents(atPath: $0).flatMap {
                FCM(client: client, baseURL: firebase, serviceAccount: $0)
            }
        }
        return services
    }

    func smsSender() throws -> Twilio? {
        try self[.twilioAccount].map {
            try Twilio(
                client: httpClient(), baseURL: base(.twilioURL, "https://api.twilio.com"), account: $0,
                token: required(.twilioToken, by: .twilioAccount), sender: required(.twilioFrom, by: .twilioAccount))
        }
    }

    func identityProviders() throws -> [any IdentityProvider] {
        let client = try httpClient()
        let openID = try serviceAddress(.openIDIssuer).map {
            try OpenIDProvider(
                client: client, name: self[.openIDName] ?? "OpenID", issuer: $0,
                clientID: required(.openIDClient, by: .openIDIssuer),
                clientSecret: required(.openIDSecret, by: .openIDIssuer))
        }
        let facebook = try self[.facebookApp].map {
            try Facebook(
                client: client, appID: $0, appSecret: required(.facebookSecret, by: .facebookApp),
                dialogURL: base(.facebookURL, "https://www.facebook.com/v27.0"),
                graphURL: base(.facebookGraphURL, "https://graph.facebook.com/v27.0"),
                asksForFriends: isOn(.facebookFriends))
        }
        return ([openID, facebook] as [(any IdentityProvider)?]).compactMap { $0 }
    }

    func required(_ option: Option, by other: Option) throws -> String {
        guard let value = self[option] else { throw UsageError("--\(other.name) needs --\(option.name).") }
        return value
    }

    func base(_ option: Option, _ standard: String) throws -> String {
        try serviceAddress(option)?.trimmingCharacters(in: ["/"]) ?? standard
    }

    private func serviceAddress(_ option: Option) throws -> String? {
        guard let address = try value(option, expecting: "an https:// address", { WebAddress($0) })?.text else {
            return nil
        }
        guard try httpClient().isSafeForSecrets(address) else {
            throw UsageError(
                "--\(option.name) is plain http to another machine. Use https, or name its host in --plain-http.")
        }
        return address
    }
}
