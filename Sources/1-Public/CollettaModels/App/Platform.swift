import CollettaAPI
import CollettaClient
import Foundation

/// What only the phone can do. The app supplies it, and tests a stand-in.
@MainActor public protocol Platform: AnyObject {
    /// Such as `cs`, the most preferred first.
    var languages: [String] { get }
    /// What the member's list of devices calls this one.
    var deviceName: String { get }
    var transport: any Transport { get }

    /// In the keychain.
    func secret(_ name: SecretName) -> String?
    func setSecret(_ name: SecretName, to value: String?)

    /// "Face ID" or "Touch ID". Nil where neither is set up.
    var biometryName: String? { get }
    /// Keeps a token that only the faces and fingers which the phone knows now can read.
    func setGuardedToken(_ token: String) throws
    func guardedToken(reason: String) async -> GuardedToken
    func removeGuardedToken()

    /// Makes a key in the Secure Enclave that signs only after Face ID. It replaces the last one only with `keepNewSigner`.
    func newSigner() throws -> any ApprovalSigner
    func keepNewSigner() throws
    var signer: (any ApprovalSigner)? { get }

    /// Shows a provider's sign-in page, and returns the `colletta://` address that it ends at. Nil if the member gave up.
    func signIn(at link: URL) async -> URL?

    var hasApplePay: Bool { get }
    /// Confirms a PaymentIntent with Stripe's SDK. Returns false if the member gave up.
    func pay(_ payment: ApplePayment) async throws -> Bool

    /// Asks for permission, and returns the APNs token in hexadecimal.
    func pushToken() async -> String?
    /// Has APNs deliver nothing until the token is next asked for.
    func stopPushes()
}

public enum SecretName: String, Sendable, CaseIterable {
    case server, token, activation, joinRequest, deviceID, deviceToken, deviceMember
    case guestGifts, reservations
}

/// What came of asking for the token behind Face ID or Touch ID.
public enum GuardedToken: Sendable {
    case token(String)
    /// The member gave up, or was not recognised.
    case withheld
    /// It is gone, as when a face or finger was added to the phone.
    case lost
}

public struct ApplePayment: Sendable {
    public var amount: Money
    /// Who is paid.
    public var label: String
    public var clientSecret: String
    public var publishableKey: String
}
