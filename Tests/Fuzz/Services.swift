import Addresses
import CollettaAPI
import Cryptography
import Formats
import Foundation
import Languages
import Markup
import Networking

@testable import Kernel
@testable import Providers
@testable import Rails

/// The readers of what providers and browsers send. An input is a reader's name, a space and the value.
enum Services {
    static func read(_ input: Data) throws {
        let (reader, data, text) = input.named
        switch reader {
        case "signature":
            let passed: Void? = try unlessRefused { try WebhookSignature.check(text, of: Data(), secret: secret) }
            check(passed == nil, "it is no signature")
        case "event": try event(data)
        case "issuing": try issuing(data)
        case "refund": _ = try? Stripe.refund(JSON(parsing: data))
        case "chain": chainPayment(data)
        case "token": try token(text)
        case "keys": try keys(data)
        case "watch": watchKey(text)
        case "language": _ = Language.accepted(by: text)
        case "network": IPAddress(text).map(network)
        case "markup": markup(text)
        default: break
        }
    }

    private static let secret = "whsec_fictional"
    private static var stripe: Stripe {
        var stripe = Stripe(client: HTTPClient(), baseURL: "", secretKey: "", webhookSecret: secret)
        stripe.issuingSecret = secret
        return stripe
    }

    private static func signature(of body: Data) -> String {
        let time = String(WebToken.nowSeconds)
        return "t=\(time),v1=" + hmacSHA256(Data((time + ".").utf8) + body, key: Data(secret.utf8)).hexadecimal
    }

    private static func event(_ body: Data) throws {
        guard let event = try unlessRefused({ try stripe.event(signed: body, signature: signature(of: body)) }) else {
            return
        }
        check(Timestamp(event.createdAt.description) == event.createdAt, "an event's time prints back")
        check(event.subject?.id.utf8.contains { "/?# ".utf8.contains($0) } != true, "an id is safe in an address")
    }

    private static func issuing(_ body: Data) throws {
        let message = try unlessRefused { try stripe.request(signed: body, signature: signature(of: body)) }
        for amount in [message?.amount, message?.merchantAmount].compactMap(\.self) {
            check((0...Money.maximumMinor).contains(amount.minor), "\(amount) is within the limit")
        }
    }

    private static func chainPayment(_ data: Data) {
        guard let payment = try? BitcoinCore.payment(JSON(parsing: data)) else { return }
        check(payment.satoshis >= 0, "nothing leaves by a payment")
        check(Timestamp(payment.receivedAt.description) == payment.receivedAt, "a payment's time prints back")
    }

    private static func signer(_ byte: UInt8) throws -> PrivateKey {
        try PrivateKey(p256: Data(repeating: byte, count: 32))
    }

    private static func token(_ text: String) throws {
        let point = try signer(1).point.dropFirst()
        let key: JSON = ["x": .string(point.prefix(32).base64URL), "y": .string(point.suffix(32).base64URL)]
        check((try? OpenIDProvider.verifiedClaims(of: text, keys: ["keys": [key]])) == nil, "it is not signed")
    }

    private static func keys(_ data: Data) throws {
        guard let keys = try? JSON(parsing: data) else { return }
        let token = try WebToken.signed([:], by: signer(2), keyID: "k")
        check((try? OpenIDProvider.verifiedClaims(of: token, keys: keys)) == nil, "none of the keys signed it")
    }

    private static func watchKey(_ text: String) {
        guard let descriptor = WatchKey(text)?.descriptor else { return }
        check(WatchKey(descriptor)?.descriptor == descriptor, "a descriptor reads the same again")
    }

    private static func network(_ address: IPAddress) {
        let network = RateLimiter.network(of: address.description)
        check(network == address.description || network.split(separator: ":").count == 4, "it has four groups")
    }

    private static func markup(_ text: String) {
        let page: HTML = "\(text)"
        check(!page.bytes.contains { "<>\"'".utf8.contains($0) }, "text stays text")
        guard let link = Link(local: text) else { return }
        let address = URL(string: link.description, relativeTo: URL(string: "https://own.example"))
        check(address == nil || address?.host() == "own.example", "\(link) stays on this site")
    }
}
