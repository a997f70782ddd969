import CCBOR
import Foundation

/// What an authenticator says about one use of a passkey.
package struct AuthenticatorData {
    package let relyingPartyHash: Data
    package let isUserPresent: Bool
    package let isUserVerified: Bool
    package let signCount: Int
    /// Only when the passkey is new.
    package private(set) var credential: (id: Data, key: PublicKey)?

    package init?(_ data: Data) {
        let bytes = Array(data)
        guard bytes.count >= 37 else { return nil }
        relyingPartyHash = Data(bytes[..<32])
        isUserPresent = bytes[32] & 1 != 0
        isUserVerified = bytes[32] & 4 != 0
        signCount = bytes[33..<37].reduce(0) { $0 << 8 | Int($1) }
        guard bytes[32] & 0x40 != 0 else { return }
        guard bytes.count > 55 else { return nil }
        let end = 55 + (Int(bytes[53]) << 8 | Int(bytes[54]))
        guard end <= 55 + 1023,
            end < bytes.count,
            let key = Self.coseKey(Data(bytes[end...]))
        else { return nil }
        credential = (Data(bytes[55..<end]), key)
    }

    /// The attestation is not checked: a member may bring any authenticator.
    package init?(attestationObject: Data) {
        let tokens = CBORToken.all(in: attestationObject)
        guard let name = tokens.lastIndex(of: .text("authData")),
            case .bytes(let data)? = tokens.dropFirst(name + 1).first
        else { return nil }
        self.init(data)
    }

    private static func coseKey(_ data: Data) -> PublicKey? {
        let tokens = CBORToken.all(in: data)
        guard case .map(let count)? = tokens.first, count <= 16, tokens.count > 2 * count else { return nil }
        func value(_ label: Int) -> CBORToken? {
            stride(from: 1, to: 2 * count, by: 2).first { tokens[$0] == .integer(label) }.map { tokens[$0 + 1] }
        }
        func bytes(_ label: Int) -> Data { if case .bytes(let data)? = value(label) { data } else { Data() } }
        guard case .integer(let number)? = value(3), let algorithm = PublicKey.Algorithm(rawValue: number) else {
            return nil
        }
        return switch algorithm {
        case .rs256: PublicKey(rsaModulus: bytes(-1), exponent: bytes(-2))
        case .ed25519, .ed448: PublicKey(algorithm, point: bytes(-2))
        case .es256, .es384, .es512: PublicKey(algorithm, point: [4] + bytes(-2) + bytes(-3))
        }
    }
}

/// libcbor's streaming decoder, which unlike its tree allocates nothing for the lengths that the input claims.
private enum CBORToken: Equatable {
    case integer(Int)
    case bytes(Data)
    case text(String)
    case map(Int)
    case other

    static func all(in data: Data) -> [CBORToken] {
        var callbacks = colletta_cbor_callbacks()
        callbacks.uint8 = { CBORToken.note($0, .integer(Int($1))) }
        callbacks.uint16 = { CBORToken.note($0, .integer(Int($1))) }
        callbacks.negint8 = { CBORToken.note($0, .integer(-1 - Int($1))) }
        callbacks.negint16 = { CBORToken.note($0, .integer(-1 - Int($1))) }
        callbacks.map_start = { CBORToken.note($0, .map(Int(clamping: UInt(truncatingIfNeeded: $1)))) }
        callbacks.byte_string = { CBORToken.note($0, .bytes(Data(UnsafeBufferPointer(start: $1, count: Int($2))))) }
        callbacks.string = {
            CBORToken.note($0, .text(String(decoding: UnsafeBufferPointer(start: $1, count: Int($2)), as: UTF8.self)))
        }
        var tokens = [CBORToken]()
        var rest = Array(data)[...]
        while let first = rest.first, tokens.count < 500 {
            // No real item has a 64-bit length, and adding one up overflows inside the library.
            guard first & 0x1F != 27 else { break }
            var token = CBORToken.other
            let result = withUnsafeMutablePointer(to: &token) { token in
                rest.withUnsafeBufferPointer { cbor_stream_decode($0.baseAddress, $0.count, &callbacks, token) }
            }
            guard result.status == CBOR_DECODER_FINISHED, result.read > 0 else { break }
            tokens.append(token)
            rest = rest.dropFirst(result.read)
        }
        return tokens
    }

    private static func note(_ slot: UnsafeMutableRawPointer?, _ token: CBORToken) {
        slot?.assumingMemoryBound(to: CBORToken.self).pointee = token
    }
}
