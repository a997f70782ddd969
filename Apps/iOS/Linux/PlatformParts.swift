import CollettaClient
import CollettaModels
import Foundation

// What `PhonePlatform` calls in the files that need Apple's frameworks, so that it can be held against `Platform`.

extension PhonePlatform {
    var deviceName: String { "" }
}

enum Keychain {
    static func read(_ name: String) -> Data? { nil }
    @discardableResult static func write(_ value: Data, to name: String) -> Bool { false }
    static func remove(_ name: String) {}
}

enum Biometry {
    static var name: String? { nil }
    static func keep(_ token: String) -> Bool { false }
    static func token(reason: String) async -> GuardedToken { fatalError() }
    static func remove() {}
}

struct EnclaveSigner: ApprovalSigner {
    let wrappedKey: Data
    var publicKey: Data { wrappedKey }

    init?(wrappedKey: Data) { nil }

    static func make() -> EnclaveSigner? { nil }
    func signature(of message: Data) async throws -> Data { message }
}

@MainActor final class WebSignIn {
    func run(at link: URL) async -> URL? { nil }
}

@MainActor final class ApplePay {
    static var isAvailable: Bool { false }

    init(_ payment: ApplePayment) {}

    func run() async throws -> Bool { false }
}

@MainActor final class PushRegistration {
    func token() async -> String? { nil }
    func stop() {}
}
