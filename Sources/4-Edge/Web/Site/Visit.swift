import Addresses
import CollettaAPI
import Cryptography
import Formats
import Foundation
import Languages
import Markup
import Networking

/// One request to the web app: who is asking, in which language, and with what.
final class Visit {
    let request: HTTPRequest
    let parameters: [String: String]
    let publicURL: String
    /// Gives the OpenAPI document, which is made on the first call.
    let openAPI: @Sendable () -> JSON
    let query: [String: String]
    /// What a form sent.
    var fields: [String: String]
    private(set) var me: Member?
    private(set) var unread = 0
    private(set) var language: Language
    private(set) var zone = TimeZone.gmt
    /// A stand-in until the real one is read, so that a page can say that the database is down.
    private(set) var installation = Installation(
        name: "Colletta", isSandbox: false, isSetUp: true, currency: .euro, timeZone: "UTC", signUp: .invitation,
        minimumPasswordLength: 10, sendsMail: false, now: Timestamp(millisecondsSince1970: 0))
    /// Why the form that was sent was refused.
    var problem: Problem?
    var isProblemShown = false
    var formCount = 0
    /// The secret of the share link that this page was reached by.
    var shareKey: String?
    var mayBeFramed = false
    /// Only for the page on which Stripe shows a card's number.
    var loadsStripe = false

    private let sender: any OperationSender
    private let isReadable: Bool
    var cookies: CookieJar

    init(
        _ request: HTTPRequest, parameters: [String: String], sender: any OperationSender, publicURL: String,
        openAPI: @escaping @Sendable () -> JSON
    ) {
        self.request = request
        self.parameters = parameters
        self.sender = sender
        self.publicURL = publicURL
        self.openAPI = openAPI
        cookies = CookieJar(request, publicURL: publicURL)
        language = Language.named(cookies[.language]) ?? Language.accepted(by: request.headers["accept-language"])
        let query = URLEncoding.fields(request.query.utf8)
        let fields = Self.fields(of: request)
        isReadable = query != nil && fields != nil
        self.query = query?.filter { !$0.value.isEmpty } ?? [:]
        self.fields = fields ?? [:]
        shareKey = self.query["k"]
    }

    func answer(with endpoint: Endpoint) async -> HTTPResponse {
        do {
            if endpoint.isPage { try await identify() }
            guard isReadable else { throw Problem.unreadableRequest }
            return finishing(try await endpoint.answer(self))
        } catch let problem as Problem where problem.approval != nil {
            if let key = problem.approval?.key { approvalKey = key }
            let onward = Link.approval(problem.approval?.id ?? ID("")).with([
                "from": returnAddress.description, "next": query["next"],
            ])
            return finishing(HTTPResponse(redirectingTo: onward))
        } catch let problem as Problem where problem.code == .notSignedIn && endpoint.isPage {
            return finishing(HTTPResponse(redirectingTo: Link.signIn.with(["next": returnAddress.description])))
        } catch {
            return finishing(ProblemPage(visit: self).show(error as? Problem ?? .internalError))
        }
    }

    func identify() async throws {
        installation = try await sender.send(GetInstallation(), Call(credential: .guest, address: request.peerAddress))
        zone = TimeZone(identifier: installation.timeZone) ?? .gmt
        guard cookies[.session] != nil else { return }
        do {
            me = try await send(GetMe())
            unread = try await send(CountUnreadNotifications()).unread
            language = Language.named(me?.language) ?? language
        } catch let problem as Problem where problem.code == .notSignedIn {
            cookies[.session] = nil
        }
    }

    @discardableResult
    func send<Operation: APIOperation>(_ operation: Operation) async throws -> Operation.Output {
        try await send(operation, with: cookies.credential)
    }

    /// Whether this browser has been paired.
    var isDevice: Bool { cookies[.device] != nil }

    func becomeDevice(_ device: Device) {
        cookies[.device] = device.token
    }

    func sendAsDevice<Operation: APIOperation>(_ operation: Operation) async throws -> Operation.Output {
        let token = cookies[.device] ?? ""
        do {
            let output = try await send(operation, with: .token(token))
            // Setting it again keeps the browser from ever letting it lapse.
            if cookies.changes.isEmpty { cookies[.device] = token }
            return output
        } catch let problem as Problem where problem.code == .notSignedIn {
            cookies[.device] = nil
            return try await send(operation)
        } catch let problem as Problem where problem.code == .notFound && approvalKey != nil {
            return try await send(operation)
        }
    }

    /// Ties an approval whose result is a secret to the browser that asked for it.
    var approvalKey: String? {
        get { cookies[.approval] }
        set { cookies[.approval] = newValue }
    }

    private func send<Operation: APIOperation>(_ operation: Operation, with credential: Call.Credential) async throws
        -> Operation.Output
    {
        try await sender.send(operation, call(with: credential, to: Operation.route))
    }

    /// Kept out of line, or each operation that a page sends would have a copy.
    @inline(never) private func call(with credential: Call.Credential, to route: Route) -> Call {
        var call = Call(
            credential: credential, idempotencyKey: route.method == .get ? nil : nextIdempotencyKey(),
            address: request.peerAddress, userAgent: request.headers["user-agent"] ?? "")
        call.wantsHeadersOnly = request.method == "HEAD"
        call.shareKey = shareKey
        // A service worker passes a page's own loading on with this mode too.
        call.isPassive =
            request.method == "GET"
            && !["navigate", "same-origin"].contains(request.headers["sec-fetch-mode"] ?? "navigate")
        return call
    }

    /// Passes the share link's secret on to the pages and pictures that it opens.
    func keyed(_ link: Link) -> Link {
        guard let shareKey, ["/p/", "/lists/", "/pictures/", "/live"].contains(where: link.description.hasPrefix)
        else { return link }
        return link.with(["k": shareKey])
    }

    func signIn(_ signedIn: SignedIn?) {
        cookies[.session] = signedIn?.token
    }

    /// Ties a pairing to the browser that began it.
    var pairingKey: String? {
        get { cookies[.pairing] }
        set { cookies[.pairing] = newValue }
    }

    /// Ties a provider's answer to the browser that asked for it.
    var providerSecret: String? {
        get { cookies[.provider] }
        set { cookies[.provider] = newValue }
    }

    func remember(_ language: Language) {
        cookies[.language] = language.code
    }

    /// The secret that this browser's forms carry, and that another site cannot read.
    var formToken: String {
        if let token = cookies[.form] { return token }
        let token = Randomness.system.token()
        cookies[.form] = token
        return token
    }

    func requireOwnForm() throws {
        let site = request.headers["sec-fetch-site"] ?? "same-origin"
        guard site == "same-origin" || site == "none", let token = cookies[.form],
            secretsMatch(token, fields["_token"] ?? "")
        else {
            // Another site's values must not be offered for a second click.
            fields = [:]
            throw Problem(.forbidden, "This form has expired, or cookies are turned off. Please try again.")
        }
    }

    /// The page that the visitor is on: for a form, the one that it was sent from.
    var returnAddress: Link {
        let query = request.query.split(separator: "&").filter { !$0.hasPrefix("done=") }.joined(separator: "&")
        let own = request.path + (query.isEmpty ? "" : "?" + query)
        return Link(local: request.method == "POST" ? fields["_page"] ?? "" : own) ?? .home
    }

    func finishing(_ unfinished: HTTPResponse) -> HTTPResponse {
        var response = unfinished
        for cookie in cookies.changes { response.add("Set-Cookie", cookie) }
        if !response.headers.contains(where: { $0.name == "Cache-Control" }) {
            response.add("Cache-Control", "no-store")
        }
        let framers = mayBeFramed ? "*" : "'none'"
        response.add(
            "Content-Security-Policy",
            "\(Self.contentSecurityPolicy)\(loadsStripe ? Self.stripeSources : ""); frame-ancestors \(framers)")
        response.add("Referrer-Policy", "same-origin")
        if publicURL.hasPrefix("https:") { response.add("Strict-Transport-Security", "max-age=31536000") }
        return response
    }

    private static let contentSecurityPolicy = """
        default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'
        """

    private static let stripeSources = """
        ; script-src 'self' https://js.stripe.com https://*.js.stripe.com; \
        frame-src https://js.stripe.com https://*.js.stripe.com; connect-src 'self' https://api.stripe.com
        """

    private var commandCount = 0

    /// One form may run the same operation several times, such as for each of a product's pictures.
    private func nextIdempotencyKey() -> String? {
        commandCount += 1
        return idempotencyKey.map { "\($0)-\(commandCount)" }
    }

    /// Each showing of a form has its own `_once`, so a double click repeats the key and a changed form does not.
    private lazy var idempotencyKey: String? = fields["_once"].map { _ in
        let typed = fields.sorted { $0.key < $1.key }.map { "\($0.key)\0\($0.value)" }
        let files = request.parts.values.filter { $0.fileName != nil }.map { digest($0.content).base64URL }.sorted()
        return digest((typed + files + [request.path]).joined(separator: "\0")).base64URL
    }

    private static func fields(of request: HTTPRequest) -> [String: String]? {
        let typed = request.parts.filter { $0.value.fileName == nil }
        guard var fields = URLEncoding.fields(request.body),
            typed.values.reduce(0, { $0 + $1.content.count }) <= WebApp.formLimitBytes
        else { return nil }
        for (name, part) in typed {
            guard !part.content.contains(0), let text = String(validating: part.content, as: UTF8.self) else {
                return nil
            }
            fields[name] = text
        }
        return fields
    }
}
