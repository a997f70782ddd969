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
        case needsServer, signedOut
        /// The app has a PIN, and no sign-in until that is given.
        case locked
        case signedIn
    }

    public internal(set) var stage = Stage.launching
    public private(set) var installation: Installation?
    public internal(set) var me: Member?
    public internal(set) var unread = 0
    public var tab = AppTab.home
    public var paths: [AppTab: [Place]] = [:]
    /// What a step of this app is waiting for. It is shown as a sheet.
    public internal(set) var approval: ApprovalModel?
    /// A page that the app has no screen for. The view opens it in the browser, and clears this.
    public var externalLink: URL?
    /// Why the member must sign in again, if they did not sign out themselves.
    public internal(set) var signOutReason: String?

    let platform: any Platform
    @ObservationIgnored var client: Client
    /// Present while the app has a PIN.
    var activation: Activation?
    /// Whose steps this phone signs.
    var pairedMember: ID<Member>?
    /// Opened before the server had answered.
    @ObservationIgnored var deferredLink: URL?
    /// The screens that were open when the app locked.
    @ObservationIgnored var lockedPaths: [AppTab: [Place]] = [:]
    @ObservationIgnored var inBackgroundSince: ContinuousClock.Instant?
    @ObservationIgnored var unsettled = UnsettledSteps()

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

    /// An app that has no server yet takes that of the link which opened it.
    public func launch() async {
        stage = .launching
        guard let server = platform.secret(.server).flatMap(URL.init(string:)) ?? deferredLink?.site else {
            stage = .needsServer
            return
        }
        activation = Activation(keptOn: platform)
        pairedMember = platform.secret(.deviceMember).map { ID<Member>($0) }
        do {
            try await connect(to: server, token: activation == nil ? platform.secret(.token) : nil)
        } catch {
            if stage == .launching { stage = .unreachable(Failure(error, t)) }
        }
    }

    /// A locked app has no sign-in with which to tell the server that it leaves.
    public var changeServerWarning: String {
        let pairing = t("If this device is paired, it stops approving.")
        guard stage == .locked else { return pairing }
        return pairing + " " + t("Unlock the app first, or this site may go on sending notifications here.")
    }

    /// The keys that this phone holds are of no use to another server.
    public func changeServer() async {
        forgetPairing()
        await signOut()
        for name in SecretName.allCases { platform.setSecret(name, to: nil) }
        unsettled = UnsettledSteps()
        deferredLink = nil
        installation = nil
        stage = .needsServer
    }

    /// For when the app comes to the front, or a push arrives.
    public func refresh() async {
        guard stage == .signedIn else { return }
        if let member = try? await send(GetMe()) { update(member) }
        guard stage == .signedIn else { return }
        if let count = try? await send(CountUnreadNotifications()) { unread = count.unread }
    }

    /// A picture may be private, so it is fetched as the member.
    public func picture(_ id: ID<Picture>, size: Picture.Size) async -> Data? {
        try? await send(GetPicture(id: id, size: size)).content
    }

    func connect(to server: URL, token: String?) async throws {
        client.server = server
        client.token = nil
        installation = try await send(GetInstallation())
        platform.setSecret(.server, to: server.absoluteString)
        guard let token else {
            stage = activation == nil ? .signedOut : .locked
            openDeferredLink()
            if stage == .signedOut { await registerForPushes() }
            return
        }
        client.token = token
        await enter(SignedIn(token: token, user: try await send(GetMe())))
    }

    /// Reads an amount as people type it.
    func amount(_ text: String, field: String = "amount") throws -> Money {
        try Money(
            typed: text, currency: installation?.currency ?? .euro, decimalMark: t.language.decimalMark, field: field)
    }
}
