/// A refusal, in the form of RFC 9457. Unless its code says otherwise, nothing was changed.
public struct Problem: Error, Sendable, Equatable {
    public var code: ProblemCode
    public var message: Message
    /// The input field at fault, such as `amount`.
    public var field: String?
    public var retryAfterSeconds: Int?
    /// With the code `approvalRequired`. Over REST that is no error, but the status 202 with this as the body.
    package var approval: Approval? { awaited.first }
    /// None or one. Stored in place, it would make every problem, and every waiting request, several times larger.
    private var awaited: [Approval] = []

    public init(_ code: ProblemCode, _ message: Message, field: String? = nil, retryAfterSeconds: Int? = nil) {
        self.code = code
        self.message = message
        self.field = field
        self.retryAfterSeconds = retryAfterSeconds
    }

    package init(awaiting approval: Approval) {
        self.init(.approvalRequired, "This needs your approval first.")
        awaited = [approval]
    }

    public static func invalid(_ field: String, _ message: Message) -> Problem {
        Problem(.invalidInput, message, field: field)
    }

    package static func required(_ field: String) -> Problem {
        Problem.invalid(field, "This field is required.")
    }

    public static func tooLarge(limitBytes: Int, field: String? = nil) -> Problem {
        let limit = limitBytes >= 1 << 20 ? "\(limitBytes >> 20) MB" : "\(limitBytes >> 10) kB"
        return Problem(.tooLarge, "This is too large: the limit is \(limit).", field: field)
    }

    /// The one answer both for what does not exist and for what the caller may not know of.
    public static let notFound = Problem(.notFound, "There is nothing here, or you may not see it.")

    package static let invitationRequired = Problem(
        .invitationRequired, "You need an invitation to join. Ask the people who run this site.")
    package static let potEnded = Problem(.potEnded, "This has ended, and takes no more gifts.")
    package static let notRecognised = Problem(.wrongCredentials, "That did not sign you in. Please try again.")
    package static let notTheOwner = Problem(.forbidden, "Only the campaign's owner may do this.")
    package static let notAnOwner = Problem(.forbidden, "Only an owner of the organisation may do this.")
    package static let unreadableRequest = Problem(.malformedRequest, "The request could not be read.")
    package static let signInRequired = Problem(.notSignedIn, "Please sign in first.")
    package static let malformedAddress = Problem(
        .malformedRequest, "The address holds a broken escape, a NUL or invalid UTF-8.")
    package static let methodNotAllowed = Problem(.methodNotAllowed, "This address does not take this method.")
    package static let internalError = Problem(.internalError, "Something went wrong on the server. Please try again.")
    package static let busy = Problem(
        .unavailable, "The server is busy. Please try again in a moment.", retryAfterSeconds: 2)
}

extension Problem: Codable {
    private enum CodingKeys: CodingKey {
        case status, code, title, detail, field, retryAfterSeconds
    }

    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        _ = try container.decode(Int.self, forKey: .status)
        code = try container.decode(ProblemCode.self, forKey: .code)
        _ = try container.decode(String.self, forKey: .title)
        message = Message(verbatim: try container.decode(String.self, forKey: .detail))
        field = try container.decodeIfPresent(String.self, forKey: .field)
        retryAfterSeconds = try container.decodeIfPresent(Int.self, forKey: .retryAfterSeconds)
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(code.status, forKey: .status)
        try container.encode(code, forKey: .code)
        try container.encode(code.rawValue.split(separator: "_").joined(separator: " "), forKey: .title)
        try container.encode(message.description, forKey: .detail)
        try container.encodeIfPresent(field, forKey: .field)
        try container.encodeIfPresent(retryAfterSeconds, forKey: .retryAfterSeconds)
    }
}

/// The stable name of a kind of refusal.
public enum ProblemCode: String, Choice {
    case approvalRequired = "approval_required"
    case malformedRequest = "malformed_request"
    case notSignedIn = "not_signed_in"
    case wrongCredentials = "wrong_credentials"
    /// Of an app instance: none is valid, it is another user's, or it was blocked.
    case activationRequired = "activation_required"
    case userNotFound = "user_not_found"
    case appBlocked = "app_blocked"
    case forbidden
    case suspended
    case invitationRequired = "invitation_required"
    case emailUnverified = "email_unverified"
    case deviceRequired = "device_required"
    case notFound = "not_found"
    case methodNotAllowed = "method_not_allowed"
    case notSetUp = "not_set_up"
    case alreadyTaken = "already_taken"
    case wrongState = "wrong_state"
    case potEnded = "pot_ended"
    case termsLocked = "terms_locked"
    case insufficientFunds = "insufficient_funds"
    case tooLarge = "too_large"
    case invalidInput = "invalid_input"
    case invalidLink = "invalid_link"
    case unreadableFile = "unreadable_file"
    /// An address or an outside service could not be used.
    case unreachable
    case foreignStatement = "foreign_statement"
    case idempotencyKeyReused = "idempotency_key_reused"
    case lockedOut = "locked_out"
    case rateLimited = "rate_limited"
    /// A fault of the server. The operation may or may not have run: repeat it with the same idempotency key.
    case internalError = "internal_error"
    case unavailable

    /// The SDK reads a code that it does not know as `wrongState`.
    public init(from decoder: any Decoder) throws { try self.init(from: decoder, orIfLenient: .wrongState) }

    /// The HTTP status that carries it.
    public var status: Int {
        switch self {
        case .approvalRequired: 202
        case .malformedRequest: 400
        case .notSignedIn, .wrongCredentials, .activationRequired, .userNotFound: 401
        case .forbidden, .suspended, .invitationRequired, .emailUnverified, .deviceRequired, .appBlocked: 403
        case .notFound: 404
        case .methodNotAllowed: 405
        case .notSetUp, .alreadyTaken, .wrongState, .potEnded, .termsLocked, .insufficientFunds: 409
        case .tooLarge: 413
        case .invalidInput, .invalidLink, .unreadableFile, .unreachable, .foreignStatement, .idempotencyKeyReused: 422
        case .lockedOut, .rateLimited: 429
        case .internalError: 500
        case .unavailable: 503
        }
    }
}
