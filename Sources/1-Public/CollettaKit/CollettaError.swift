import CollettaAPI
import Foundation

/// In an `NSError`, this is the `code`.
#if canImport(ObjectiveC)
    @objc(CLTFailureKind)
#endif
public enum FailureKind: Int, Sendable {
    /// The server or the library said no, or an approval was not given. Nothing was done.
    case refused = 1
    /// Nothing was done yet. Wait for the approval.
    case approval
    /// No reply arrived. The server may have acted.
    case network
    /// The server, or a gateway before it, answered that it has failed. It may have acted.
    case server
    /// Something answered, but not as this library expects. The server may have acted.
    case unreadable
    /// The Keychain could not be read or written. The server may have acted.
    case storage
    /// The user's check failed or is not set up, or the Secure Enclave would not make or use a key.
    case biometrics
    /// By the app, or by the user at the check. In the first case the server may have acted.
    case cancelled

    var name: String {
        switch self {
        case .refused: "refused"
        case .approval: "approval"
        case .network: "network"
        case .server: "server"
        case .unreadable: "unreadable"
        case .storage: "storage"
        case .biometrics: "biometrics"
        case .cancelled: "cancelled"
        }
    }
}

/// Why a call gave no result. It holds no PIN or token that was sent.
public struct CollettaError: Error, Sendable {
    public let kind: FailureKind
    /// One from the server is for the member, in their language if the server has it.
    public let message: String
    /// Such as `INVALID_INPUT`, `SESSION_EXPIRED` or `APPROVAL_DECLINED`.
    public let code: String?
    /// The input at fault, by the name that the call took.
    public internal(set) var field: String?
    public internal(set) var retryAfterSeconds: Int?
    /// The HTTP status, where it was not the envelope's 200.
    public internal(set) var status: Int?
    /// The call's idempotency key, with which it can safely be sent again.
    public internal(set) var rid: String?
    var approvalFields: Fields?

    /// The one that the call needs, or that was not given.
    public var approval: Approval? {
        guard let approvalFields else { return nil }
        return try? approvalFields.decoded(as: Approval.self)
    }

    init(_ kind: FailureKind, _ message: String, code: String? = nil, field: String? = nil) {
        self.kind = kind
        self.message = message
        self.code = code
        self.field = field
    }

    static let cancelled = CollettaError(.cancelled, "The call was cancelled.")
    static let unreadable = CollettaError(.unreadable, "The server's reply could not be read.")

    static func invalid(_ field: String?, _ message: String) -> CollettaError {
        CollettaError(.refused, message, code: "INVALID_INPUT", field: field)
    }

    static func ofStorage(_ cause: any Error) -> CollettaError {
        CollettaError(.storage, "A secret could not be loaded or saved: \(cause.localizedDescription)")
    }

    static func ofUserCheck(_ cause: any Error) -> CollettaError {
        cause is CancellationError ? .cancelled : CollettaError(.biometrics, cause.localizedDescription)
    }

    func sent(with rid: String) -> CollettaError {
        var error = self
        error.rid = rid
        return error
    }

    /// As callbacks and connectors get it.
    var fields: Fields {
        var fields: Fields = ["kind": .string(kind.name), "message": .string(message)]
        fields["code"] = code.map { .string($0) }
        fields["field"] = field.map { .string($0) }
        fields["rid"] = rid.map { .string($0) }
        fields["retryAfterSeconds"] = retryAfterSeconds.map { .number($0) }
        fields["status"] = status.map { .number($0) }
        fields["approval"] = approvalFields.map { .object($0.withoutSecrets) }
        return fields
    }
}

extension CollettaError: CustomNSError, LocalizedError, CustomStringConvertible {
    public static var errorDomain: String { "Colletta" }

    public var errorCode: Int { kind.rawValue }
    public var errorDescription: String? { message }
    public var description: String { "\(code ?? kind.name): \(message)" }

    public var errorUserInfo: [String: Any] {
        var info = fields.dictionary
        info[NSLocalizedDescriptionKey] = message
        return info
    }
}
