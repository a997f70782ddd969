import CollettaAPI
import CollettaClient
import Foundation
import Languages
import Observation

/// The server, the sign-in and the navigation, which every screen shares.
@MainActor @Observable public final class AppModel {
    public enum Stage: Sendable, Equatable {
        case launching
        /// The server could not be asked. The sign-in is kept.
        case unreachable(Failure)
        case needsServer, signedOut, signedIn
    }

    public private(set) var stage = Stage.launching
    public private(set) var installation: Installation?
    public internal(set) var me: Member?
    public internal(set) var unread = 0
    public var tab = AppTab.home
    public var paths: [AppTab: [Place]] = [:]
    /// What a step of this app is waiting for. It is shown as a sheet.
    public private(set) var approval: ApprovalModel?
    /// A page that the app has no screen for. The view opens it in the browser, and clears this.
    public var externalLink: URL?

    let platform: any Platform
    @ObservationIgnored var client: Client
    /// Opened before the sign-in.
    private var deferredLink: URL?
    /// The idempotency keys of steps whose outcome is not known, by their input. Asking again must not pay again.
    @ObservationIgnored private var unsettled: [Data: String] = [:]

    public init(platform: any Platform) {
        self.platform = platform
        client = Client(server: URL(filePath: "/"), transport: platform.transport)
    }

    /// Translates and spells: `t("Give")`.
    public var t: Words {
        Words(
            language: Language.named(me?.language) ?? .accepted(by: platform.languages.joined(separator: ",")),
            zone: installation.flatMap { TimeZone(identifier: $0.timeZone) } ?? .current)
    }

    public func launch() async {
        stage = .launching
        guard let server = platform.secret(.server).flatMap(URL.init(string:)) else {
            stage = .needsServer
            return
        }
        do {
            try await connect(to: server, token: platform.secret(.token))
        } catch {
            if stage == .launching { stage = .unreachable(Failure(error, t)) }
        }
    }

    public func signOut() async {
        var leaving = client
        forgetSignIn()
        // The token is gone from this phone whether or not the server hears of it.
        try? await leaving.signOut()
    }

    /// The key that this phone signs with is of no use to another server.
    public func changeServer() async {
        await signOut()
        for name in [SecretName.server, .deviceID, .deviceToken, .deviceMember] { platform.setSecret(name, to: nil) }
        installation = nil
        stage = .needsServer
    }

    /// For when the app comes to the front, or a push arrives.
    public func refresh() async {
        guard stage == .signedIn else { return }
        if let member = try? await send(GetMe()) { me = member }
        if let count = try? await send(CountUnreadNotifications()) { unread = count.unread }
    }

    /// Takes a universal link or a `colletta://` one. Those of another server are ignored.
    public func open(_ link: URL) {
        guard stage == .signedIn else {
            deferredLink = link
            return
        }
        if link.scheme == "colletta" { return open(path: "/" + link.absoluteString.dropFirst("colletta://".count)) }
        guard isOwn(link) else { return }
        if link.path() == "/wallet" {
            tab = .wallet
            paths[.wallet] = []
            return
        }
        if let place = Place(link) { show(place) } else { externalLink = link }
    }

    /// Takes the `path` of a push or a notification.
    public func open(path: String) {
        guard stage == .signedIn else {
            deferredLink = URL(string: "colletta:/" + path)
            return
        }
        if let link = link(to: path) { open(link) }
    }

    public func show(_ place: Place) { paths[tab, default: []].append(place) }

    public func link(to path: String) -> URL? { URL(string: path, relativeTo: client.server)?.absoluteURL }

    /// A picture may be private, so it is fetched as the member.
    public func picture(_ id: ID<Picture>, size: Picture.Size) async -> Data? {
        try? await send(GetPicture(id: id, size: size)).content
    }

    func isOwn(_ link: URL) -> Bool {
        link.host()?.lowercased() == client.server.host()?.lowercased() && link.port == client.server.port
    }

    /// Leaves the current screen, for another or for the one before.
    func leave(for place: Place? = nil) {
        paths[tab] = (paths[tab] ?? []).dropLast() + [place].compactMap { $0 }
    }

    func connect(to server: URL, token: String?) async throws {
        client.server = server
        client.token = nil
        installation = try await send(GetInstallation())
        platform.setSecret(.server, to: server.absoluteString)
        guard let token else {
            stage = .signedOut
            return
        }
        client.token = token
        await welcome(SignedIn(token: token, user: try await send(GetMe())))
    }

    func welcome(_ signedIn: SignedIn) async {
        platform.setSecret(.token, to: signedIn.token)
        client.token = signedIn.token
        me = signedIn.user
        stage = .signedIn
        if let link = deferredLink { open(link) }
        deferredLink = nil
        unread = (try? await send(CountUnreadNotifications()))?.unread ?? 0
        // A server without APNs refuses this, and the inbox still works.
        if let token = await platform.pushToken() { _ = try? await send(AddPushDevice(service: .apns, address: token)) }
    }

    /// Runs an operation, by way of the approval sheet if it needs one.
    ///
    /// It is compiled once. A copy for each operation would take a third of this library's build.
    @_semantics("optimize.sil.specialize.generic.never")
    @discardableResult
    func send<Operation: APIOperation>(_ operation: Operation) async throws -> Operation.Output {
        // Any other method sets a state. That is safe to repeat, while an old reply would leave a later change standing.
        guard Operation.route.method == .post, !(operation is any UploadOperation) else {
            return try await send(operation, key: UUID().uuidString)
        }
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let input = try Data("\(Operation.self)".utf8) + encoder.encode(operation)
        let key = unsettled[input] ?? UUID().uuidString
        unsettled[input] = key
        do {
            let output = try await send(operation, key: key)
            unsettled[input] = nil
            return output
        } catch let error as ClientError where error.isFinal {
            unsettled[input] = nil
            throw error
        }
    }

    private func send<Operation: APIOperation>(_ operation: Operation, key: String) async throws -> Operation.Output {
        client.language = t.language.code
        let sender = client
        do {
            return try await sender.send(operation, idempotencyKey: key)
        } catch {
            if case .refused(let problem) = error, problem.code == .notSignedIn, sender.token == client.token {
                forgetSignIn()
            }
            guard case .approvalRequired(let pending) = error else { throw error }
            let sheet = ApprovalModel(self, id: pending.id, key: pending.key)
            sheet.approval.value = pending
            approval = sheet
            defer { approval = nil }
            return try Client.result(of: await sheet.outcome())
        }
    }

    /// Reads an amount as people type it.
    func amount(_ text: String, field: String = "amount") throws -> Money {
        try Money(
            typed: text, currency: installation?.currency ?? .euro, decimalMark: t.language.decimalMark, field: field)
    }

    private func forgetSignIn() {
        platform.setSecret(.token, to: nil)
        unsettled = [:]
        client.token = nil
        me = nil
        unread = 0
        paths = [:]
        tab = .home
        stage = .signedOut
    }
}
