import Cryptography
import Foundation

/// An output descriptor that holds public keys alone. Anything else is refused before it is kept or sent anywhere.
package struct WatchKey: Sendable {
    /// Without its checksum.
    let descriptor: String

    /// Takes an account's `xpub`, `ypub` or `zpub` (`tpub`, `upub` or `vpub` for tests), or a ranged descriptor.
    package init?(_ text: String) {
        let given = String(text.prefix { $0 != "#" }).replacing("<0;1>", with: "0")
        if given.contains("(") {
            let words = given.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
            let keys = words.filter { $0.count > 12 }
            guard given.contains("*"), !keys.isEmpty, keys.allSatisfy({ Self.publicKey(String($0))?.key == String($0) })
            else { return nil }
            descriptor = given
        } else {
            guard let (key, isWrapped) = Self.publicKey(given) else { return nil }
            descriptor = isWrapped ? "sh(wpkh(\(key)/0/*))" : "wpkh(\(key)/0/*)"
        }
    }

    /// Nodes know only `xpub` and `tpub`. The others differ from those in their first four bytes.
    private static func publicKey(_ text: String) -> (key: String, isWrapped: Bool)? {
        let main: [UInt8] = [0x04, 0x88, 0xB2, 0x1E]
        let test: [UInt8] = [0x04, 0x35, 0x87, 0xCF]
        let versions = ["xpub": main, "ypub": main, "zpub": main, "tpub": test, "upub": test, "vpub": test]
        let digits = text.utf8.compactMap { alphabet.firstIndex(of: $0) }
        guard let version = versions[String(text.prefix(4))], text.utf8.count == 111, digits.count == 111 else {
            return nil
        }
        let bytes = rebased(digits, from: 58, to: 256).map { UInt8($0) }
        // A public key starts with 2 or 3, where a private one has a zero.
        guard bytes.count == 82, checksum(bytes.dropLast(4)) == bytes.suffix(4), [2, 3].contains(bytes[45]) else {
            return nil
        }
        let body = version + bytes[4..<78]
        let spelt = rebased((body + checksum(body)).map(Int.init), from: 256, to: 58).map { alphabet[$0] }
        return (String(decoding: spelt, as: UTF8.self), text.hasPrefix("y") || text.hasPrefix("u"))
    }

    private static let alphabet = Array("123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz".utf8)

    private static func checksum(_ bytes: [UInt8]) -> [UInt8] {
        Array(sha256(sha256(Data(bytes))).prefix(4))
    }

    /// For a number with no leading zero, the most significant digit first.
    private static func rebased(_ digits: [Int], from: Int, to: Int) -> [Int] {
        var result: [Int] = []
        for var carry in digits {
            for index in result.indices {
                (carry, result[index]) = (result[index] * from + carry).quotientAndRemainder(dividingBy: to)
            }
            while carry > 0 {
                result.append(carry % to)
                carry /= to
            }
        }
        return result.reversed()
    }
}
