import CollettaAPI
import Cryptography
import Foundation

/// The header `t=SECONDS,v1=HEX`, as Stripe has it.
package enum WebhookSignature {
    private static let lifeSeconds = 300

    /// It goes by the real time, which a sandbox's clock does not move.
    package static func check(_ header: String, of body: Data, secret: String) throws {
        let fields = header.utf8.split(separator: UInt8(ascii: ","), maxSplits: 20).map { $0.drop { $0 == 0x20 } }
        let time = fields.first { $0.starts(with: "t=".utf8) }?.dropFirst(2)
        let expected =
            "v1=" + hmacSHA256(Data(time.map(Array.init) ?? []) + ".".utf8 + body, key: Data(secret.utf8)).hexadecimal
        guard let seconds = time.flatMap({ Int(digits: $0) }),
            abs(seconds - Int(Date().timeIntervalSince1970)) <= lifeSeconds,
            fields.contains(where: { secretsMatch(String(Substring($0)), expected) })
        else { throw Problem(.forbidden, "The signature is wrong, or too old.") }
    }
}
