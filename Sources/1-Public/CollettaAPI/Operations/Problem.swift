/// A refusal, in the form of RFC 9457. Unless its code says otherwise, nothing was changed.
public struct Problem: Error, Sendable, Equatable {
    /// The stable name of the kind of refusal, for a program to act on.
    public var code: ProblemCode
    /// What went wrong, for a person, in the language of `Accept-Language`. In JSON it is `detail`.
    public var message: Message
    /// The input field at fault, such as `amount`. Absent where no one field is.
    public var field: String?
    /// How many seconds to wait before trying again, where the server knows.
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
        /// The HTTP status of the reply.
        /// - Example: 422
        case status
        /// The stable name of the kind of refusal, for a program to act on.
        /// - Example: "invalid_input"
        case code
        /// The code with spaces in place of its underscores.
        /// - Example: "invalid input"
        case title
        /// What went wrong, for a person, in the language of `Accept-Language`.
        /// - Example: "The amount must be more than zero."
        case detail
        /// The input field at fault. Absent where no one field is.
        /// - Example: "amount"
        case field
        /// How many seconds to wait before trying again, where the server knows.
        case retryAfterSeconds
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
    /// Nothing is done until the member approves it. Over REST this is the status 202, and no error.
    case approvalRequired = "approval_required"
    /// The request's address or body could not be read.
    case malformedRequest = "malformed_request"
    /// The call needs a sign-in, or its token is wrong or has ended.
    case notSignedIn = "not_signed_in"
    /// The password, PIN, code or passkey was not accepted.
    case wrongCredentials = "wrong_credentials"
    /// The app has no valid instance, and must be activated.
    case activationRequired = "activation_required"
    /// The app's instance is valid, but was activated for another member.
    case userNotFound = "user_not_found"
    /// The member or an operator has blocked the app's instance.
    case appBlocked = "app_blocked"
    /// The caller may see this, but may not do it.
    case forbidden
    /// An operator has suspended the account, or the app's PIN was wrong five times in a row.
    case suspended
    /// Signing up here takes an invitation.
    case invitationRequired = "invitation_required"
    /// The caller must confirm their e-mail address first.
    case emailUnverified = "email_unverified"
    /// The step takes a paired device, and the caller has none.
    case deviceRequired = "device_required"
    /// It does not exist, or the caller may not see it.
    case notFound = "not_found"
    /// The address does not take this HTTP method.
    case methodNotAllowed = "method_not_allowed"
    /// The installation has not been set up yet.
    case notSetUp = "not_set_up"
    /// Something that must be unique, such as a username or an e-mail address, is in use.
    case alreadyTaken = "already_taken"
    /// It cannot be done as things stand. `detail` says why.
    case wrongState = "wrong_state"
    /// The campaign or wish has ended, or was removed.
    case potEnded = "pot_ended"
    /// People have given on a pot's present terms, which this would break.
    case termsLocked = "terms_locked"
    /// The wallet, pot or other account does not have the money.
    case insufficientFunds = "insufficient_funds"
    /// The request, or what it asks for, is over a limit of size.
    case tooLarge = "too_large"
    /// A field is missing or has a bad value. `field` names it.
    case invalidInput = "invalid_input"
    /// A link's token is wrong, used up or expired.
    case invalidLink = "invalid_link"
    /// The file or page is in no format that can be read here.
    case unreadableFile = "unreadable_file"
    /// An address or an outside service could not be used.
    case unreachable
    /// The statement is of another account or currency.
    case foreignStatement = "foreign_statement"
    /// The idempotency key was used before with other input.
    case idempotencyKeyReused = "idempotency_key_reused"
    /// Blocked for a while, as after too many wrong passwords or codes.
    case lockedOut = "locked_out"
    /// The caller has made too many calls, or has used up a quota.
    case rateLimited = "rate_limited"
    /// A fault of the server. The operation may or may not have run: repeat it with the same idempotency key.
    case internalError = "internal_error"
    /// The server cannot take the call just now. Try again in a moment.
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
