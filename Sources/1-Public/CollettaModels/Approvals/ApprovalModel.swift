import CollettaAPI
import CollettaClient
import Observation

/// One approval: one that this app waits for, or one that a push has led to, with or without a sign-in.
@MainActor @Observable public final class ApprovalModel {
    /// A one-time code, the grid card's cells, or the password.
    public var code = ""
    /// Says that a reminder or a new code went out.
    public private(set) var confirmation: String?
    public private(set) var playMessage: String?
    public let approval: Resource<Approval>
    public let action: Action

    private static let waitSeconds = 50

    private let app: AppModel
    private let reader: ApprovalReader
    private var chosenMethod: Approval.Method?
    /// Whether someone is signing in on a phone that approves for another member.
    private var isForAnotherMember = false
    /// Tells the step that waits for this approval how it ended.
    @ObservationIgnored private var step: AsyncThrowingStream<Approval, any Error>.Continuation?
    @ObservationIgnored private var watcher: Task<Void, Never>?

    public init(_ app: AppModel, id: ID<Approval>, key: String? = nil) {
        let reader = ApprovalReader(app, id: id, key: key)
        self.app = app
        self.reader = reader
        action = Action(app)
        approval = Resource(app) { try await reader.read() }
    }

    /// They are cut from the very text that is signed.
    public var lines: [(label: String, value: String)] { approval.value?.lines ?? [] }
    public var gist: ApprovalGist? { approval.value.map { ApprovalGist($0) } }
    public var isPending: Bool { approval.value?.state == .pending }
    public var awaitsOwners: Bool { isPending && approval.value?.awaitedOwners != nil }
    public var maySign: Bool { methods.contains(.device) && app.isPaired && !isForAnotherMember }
    public var awaitsAnotherDevice: Bool { methods.contains(.device) && !maySign }
    /// A device's own token can only sign. Anything else takes the sign-in, or the approval's key.
    public var mayAnswer: Bool { isPending && (app.stage == .signedIn || reader.key != nil) }
    public var mayRenew: Bool { approval.value?.isRenewable == true && approval.value?.isOwn == true }

    /// The ways to approve by typing.
    public var typedMethods: [Approval.Method] { mayAnswer ? methods.filter { $0 != .device } : [] }

    /// Until the member chooses, the way that a code was sent by comes before the grid card.
    public var typedMethod: Approval.Method? {
        typedMethods.first { $0 == chosenMethod } ?? typedMethods.first { $0 != .grid } ?? typedMethods.first
    }

    /// What to type into `code`. Nil if nothing can be typed.
    public var codeLabel: String? {
        let t = app.t
        return switch typedMethod {
        case .sms: t("The code from the SMS")
        case .email: t("The code from the e-mail")
        case .grid: t("The cells \(approval.value?.gridPositions?.joined(separator: ", ") ?? "") of your grid card")
        case .signIn: t("Password")
        case .device, nil: nil
        }
    }

    public var isCodeSecret: Bool { typedMethod == .signIn }
    public var isCodeSent: Bool { typedMethod == .sms || typedMethod == .email }

    /// Nil while it is pending.
    public var ending: String? {
        let t = app.t
        return switch approval.value?.state {
        case .accepted: t("It has been done.")
        case .declined where approval.value?.isOwn == true: t("Nothing was done.")
        case .declined: t("Nothing was done. If you did not ask for it, change your password.")
        case .expired: t("It has expired. Nothing was done.")
        case .error: approval.value?.error
        case .pending, nil: nil
        }
    }

    public func load() async {
        await approval.load()
        if approval.failure == nil { settle() }
    }

    /// Keeps the screen up to date for as long as the approval is pending. In a sheet, the waiting step does that.
    public func follow() async {
        guard step == nil else { return }
        if approval.value == nil { await approval.load() }
        // A failed wait leaves what is shown, and the buttons report their own failures.
        try? await waitWhilePending()
    }

    /// Face ID is asked for when the key signs.
    public func decide(_ decision: Approval.Decision) async {
        guard let shown = approval.value, let (client, device, signer) = app.device else { return }
        let decided = await action.run { try await client.decide(shown, decision, as: device, signer: signer) }
        approval.value = decided ?? approval.value
    }

    public func confirm() async {
        guard let method = typedMethod else { return }
        let request = ConfirmApproval(id: reader.id, method: method, code: code, key: reader.key)
        approval.value = await action.send(request) ?? approval.value
        code = ""
    }

    /// Goes over to another way of typing, and has its code sent if it has one.
    public func choose(_ method: Approval.Method) async {
        chosenMethod = method
        code = ""
        confirmation = nil
        if isCodeSent { await remind(by: method) }
    }

    /// Notifies the devices again, or has a new code sent.
    public func remind(by method: Approval.Method) async {
        confirmation = nil
        guard await action.send(RemindOfApproval(id: reader.id, method: method, key: reader.key)) != nil else { return }
        confirmation =
            method == .device ? app.t("Your devices have been notified.") : app.t("A new code is on its way.")
        await showPlayMessage()
    }

    public func cancel() async {
        approval.value = await action.send(WithdrawApproval(id: reader.id, key: reader.key)) ?? approval.value
    }

    /// Asks anew for one that has expired. A step that waits for it goes on waiting.
    public func renew() async {
        guard let renewal = await action.send(RenewApproval(id: reader.id)) else { return }
        reader.id = renewal.id
        reader.key = renewal.key
        approval.value = renewal
        chosenMethod = nil
        confirmation = nil
        if step != nil { watch() }
        await showPlayMessage()
    }

    /// Lets the step that waits end with the approval as it stands, instead of asking again.
    public func close() {
        if let shown = approval.value { step?.yield(shown) }
    }

    /// For a step of this app, before its sheet appears.
    func prepare(with pending: Approval) async {
        approval.value = pending
        if app.me == nil, let device = app.device {
            let seen = try? await device.client.send(GetApproval(id: pending.id))
            isForAnotherMember = seen == nil
        }
        await showPlayMessage()
    }

    /// Returns once the member's own part is over.
    func outcome() async throws -> Approval {
        let (endings, continuation) = AsyncThrowingStream<Approval, any Error>.makeStream()
        step = continuation
        watch()
        defer { watcher?.cancel() }
        for try await last in endings { return last }
        throw ClientError.cancelled
    }

    /// Stops waiting. The approval itself stays as it is.
    func abandon() { step?.finish() }

    private var methods: [Approval.Method] { isPending ? approval.value?.methods ?? [] : [] }

    private func watch() {
        watcher?.cancel()
        watcher = Task {
            do {
                // Only the asker's own reading holds the result, so there is one even if it is decided already.
                try await read(waitSeconds: awaitsOwners ? 0 : Self.waitSeconds)
                try await waitWhilePending()
            } catch {
                if !Task.isCancelled { step?.finish(throwing: error) }
            }
        }
    }

    private func waitWhilePending() async throws {
        while isPending { try await read(waitSeconds: Self.waitSeconds) }
    }

    private func read(waitSeconds: Int) async throws {
        let latest = try await reader.read(waitSeconds: waitSeconds)
        try Task.checkCancellation()
        approval.value = latest
        settle()
    }

    /// One that can be renewed keeps its step waiting, so that nothing has to be typed again.
    private func settle() {
        if awaitsOwners || (!isPending && !mayRenew) { close() }
    }

    private func showPlayMessage() async {
        playMessage = isCodeSent ? await app.playMessage() : nil
    }
}
