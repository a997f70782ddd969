/// One thing that a caller can ask of the server. Its fields are the input.
///
/// REST, the OpenAPI document, web forms and the command line all derive from this one description.
public protocol APIOperation: Codable, Sendable {
    associatedtype Output: Codable & Sendable
    static var route: Route { get }
}

/// Where an operation is found, who may call it, and how it can be refused.
public struct Route: Sendable {
    public enum Method: String, Sendable {
        case get = "GET"
        case post = "POST"
        case put = "PUT"
        case delete = "DELETE"
    }

    public let method: Method
    /// A path in which `{name}` stands for the operation's field of that name.
    public let path: String
    public let access: Access
    public let summary: String
    /// The refusals peculiar to this operation. Those that follow from its access level or bad input are implied.
    public let problems: [ProblemCode]
    public let traits: Traits
    /// Fields that travel in a header, each with the header's name.
    public let headers: [String: String]

    public init(
        _ method: Method, _ path: String, _ access: Access, _ summary: String, problems: [ProblemCode] = [],
        traits: Traits = [], headers: [String: String] = [:]
    ) {
        self.headers = headers
        self.method = method
        self.path = path
        self.access = access
        self.summary = summary
        self.problems = problems
        self.traits = traits
    }

    public struct Traits: OptionSet, Sendable {
        public let rawValue: Int

        public init(rawValue: Int) {
            self.rawValue = rawValue
        }

        /// Exists only in a sandbox.
        public static let sandboxOnly = Traits(rawValue: 1)
        /// Works before the installation is set up.
        public static let beforeSetUp = Traits(rawValue: 2)
        /// Costly or open to abuse, so it has the lower rate limit.
        public static let guarded = Traits(rawValue: 4)
        /// Open to a paired device's own token too.
        public static let forDevices = Traits(rawValue: 8)
        /// A card issuer waits for it. It is signed, so it has no rate limit, and it goes before other writes.
        public static let urgent = Traits(rawValue: 16)
    }
}

/// Who may call an operation. The operation may narrow this further, such as to a pot's owner.
public enum Access: String, Sendable {
    case anyone
    case member
    /// Operators and read-only auditors.
    case staff
    case `operator`
}

/// The output of an operation that has nothing to report.
public struct Done: Codable, Sendable, Equatable {

    public init() {}
}
