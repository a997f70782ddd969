import CollettaAPI
import CollettaClient
import CollettaModels
import Foundation

@MainActor final class PhonePlatform: Platform {
    private static let signerName = "signer"

    let transport: any Transport = URLSessionTransport()
    let push = PushRegistration()

    private let webSignIn = WebSignIn()
    private var unkeptSigner: EnclaveSigner?

    var languages: [String] { Locale.preferredLanguages }

    func secret(_ name: SecretName) -> String? {
        Keychain.read(name.rawValue).map { String(decoding: $0, as: UTF8.self) }
    }

    func setSecret(_ name: SecretName, to value: String?) {
        if let value { Keychain.write(Data(value.utf8), to: name.rawValue) } else { Keychain.remove(name.rawValue) }
    }

    var biometryName: String? { Biometry.name }

    func setGuardedToken(_ token: String) throws {
        guard Biometry.keep(token) else { throw Problem(.wrongState, "The key could not be made. Please try again.") }
    }

    func guardedToken(reason: String) async -> GuardedToken { await Biometry.token(reason: reason) }

    func removeGuardedToken() { Biometry.remove() }

    func newSigner() throws -> any ApprovalSigner {
        guard let made = EnclaveSigner.make() else {
            throw Problem(.wrongState, "The key could not be made. This device needs a passcode.")
        }
        unkeptSigner = made
        return made
    }

    func keepNewSigner() throws {
        guard let made = unkeptSigner, Keychain.write(made.wrappedKey, to: Self.signerName) else {
            throw Problem(.wrongState, "The key could not be made. Please try again.")
        }
        unkeptSigner = nil
    }

    var signer: (any ApprovalSigner)? {
        Keychain.read(Self.signerName).flatMap { EnclaveSigner(wrappedKey: $0) }
    }

    func signIn(at link: URL) async -> URL? { await webSignIn.run(at: link) }

    var hasApplePay: Bool { ApplePay.isAvailable }

    func pay(_ payment: ApplePayment) async throws -> Bool { try await ApplePay(payment).run() }

    func pushToken() async -> String? { await push.token() }

    func stopPushes() { push.stop() }
}
