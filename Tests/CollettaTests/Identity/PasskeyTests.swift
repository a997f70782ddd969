import CollettaAPI
import Cryptography
import Formats
import Foundation
import Testing

@testable import Identity

struct PasskeyTests {
    private static let vectors = FileManager.default.contents(
        atPath: URL(filePath: #filePath).appending(path: "../../../../../shared/samples/webauthn/w3c-test-vectors.json")
            .standardized.path)

    private func bytes(_ json: JSON?) -> Data {
        let digits = (json?.text ?? "").compactMap(\.hexDigitValue)
        return Data(stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] << 4 | digits[$0 + 1]) })
    }

    @Test(.enabled(if: vectors != nil, "Other people's sample files are not in ../shared/samples."))
    func `the W3C vectors register and sign in, and fail once altered`() throws {
        let vectors = try #require(JSON(parsing: Self.vectors ?? Data())["vectors"]).items
        #expect(vectors.count == 15)
        let site = RelyingParty(origin: "https://example.org", requiresUserVerification: false)
        for vector in vectors {
            let name = Comment(rawValue: vector["id"]?.text ?? "")
            let (made, used) = (try #require(vector["registration"]), try #require(vector["authentication"]))
            let authenticator = try #require(
                AuthenticatorData(attestationObject: bytes(made["attestationObject"])), name)
            let credential = try #require(authenticator.credential, name)
            #expect(credential.id == bytes(vector["credential_id"]), name)
            let registered = try? site.check(
                authenticator, clientData: bytes(made["clientDataJSON"]), type: "webauthn.create")
            #expect(
                registered == (made["cross_origin"] == .bool(true) ? nil : bytes(made["challenge"]).base64URL), name)

            func signIn(at site: RelyingParty, appending extra: [UInt8] = []) -> String? {
                try? site.checkSignIn(
                    authenticatorData: bytes(used["authenticatorData"]) + extra,
                    clientData: bytes(used["clientDataJSON"]),
                    signature: bytes(used["signature"]), key: credential.key
                ).challenge
            }
            let challenge = used["cross_origin"] == .bool(true) ? nil : bytes(used["challenge"]).base64URL
            #expect(signIn(at: site) == challenge, name)
            #expect(
                signIn(at: RelyingParty(origin: site.origin))
                    == (used["flags"]?["uv"] == .bool(true) ? challenge : nil), name)
            #expect(signIn(at: site, appending: [0]) == nil, name)
            #expect(
                signIn(at: RelyingParty(origin: "https://example.com", requiresUserVerification: false)) == nil, name)
        }
    }

    @Test func `random bytes are no attestation`() {
        var random = SeededGenerator(state: 4)
        for _ in 0..<2000 {
            let noise = (0...random.number(0...80)).map { _ in UInt8(random.number(0...255)) }
            #expect(
                AuthenticatorData(attestationObject: Data([0xA1, 0x68] + "authData".utf8 + noise))?.credential == nil)
        }
    }
}
