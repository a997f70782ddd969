import CollettaAPI
import CollettaClient
import Observation

/// One approval: one that this app waits for, or one that a push has led to.
@MainActor @Observable public final class ApprovalModel {
    /// A one-time code, the grid card's cells, or the password.
    public var code = ""
    public let approval: Resource<Approval>
    public let action: Action

    private let app: AppModel
    private let id: ID<Approval>
    private let key: String?

    public init(_ app: AppModel, id: ID<Approval>, key: String? = nil) {
        self.app = app
        self.id = id
        self.key = key
        action = Action(app)
        approval = Resource(app) { try await app.send(GetApproval(id: id, key: key)) }
    }

    /// They are cut from the very text that is signed.
    public var lines: [(label: String, value: String)] { approval.value?.lines ?? [] }
    public var isPending: Bool { approval.value?.state == .pending }
    public var maySign: Bool { methods.contains(.device) && app.device != nil }
    public var awaitsAnotherDevice: Bool { methods.contains(.device) && app.device == nil }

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

    /// Nil while it is pending.
    public var ending: String? {
        let t = app.t
        return switch approval.value?.state {
        case .accepted: t("It has been done.")
        case .declined: t("Nothing was done.")
        case .expired: t("It has expired. Nothing was done.")
        case .error: approval.value?.error
        case .pending, nil: nil
        }
    }

    /// Face ID is asked for when the key signs.
    public func decide(_ decision: Approval.Decision) async {
        guard let shown = approval.value, let (client, device, signer) = app.device else { return }
        approval.value =
            await action.run { try await client.decide(shown, decision, as: device, signer: signer) } ?? approval.value
    }

    public func confirm() async {
        guard let method = typedMethod else { return }
        approval.value =
            await action.send(ConfirmApproval(id: id, method: method, code: code, key: key)) ?? approval.value
        code = ""
    }

    public func cancel() async {
        approval.value = await action.send(WithdrawApproval(id: id, key: key)) ?? approval.value
    }

    /// Returns once the member's own part is over.
    func outcome() async throws -> Approval {
        while true {
            let latest = try await app.client.send(
                GetApproval(id: id, wait: approval.value?.awaitedOwners == nil ? 50 : 0, key: key))
            approval.value = latest
            if latest.state != .pending || latest.awaitedOwners != nil { return latest }
        }
    }

    private var methods: [Approval.Method] { isPending ? approval.value?.methods ?? [] : [] }

    /// The way that a code was sent by comes before the grid card.
    private var typedMethod: Approval.Method? {
        methods.first { $0 != .device && $0 != .grid } ?? methods.first { $0 == .grid }
    }
}

@MainActor @Observable public final class ApprovalsModel {
    public let pending: Resource<[Approval]>
    public let devices: Resource<[Device]>
    public let action: Action

    private let app: AppModel

    public init(_ app: AppModel) {
        self.app = app
        action = Action(app)
        pending = Resource(app, isEmpty: \.isEmpty) { try await app.send(ListPendingApprovals()).items }
        devices = Resource(app, isEmpty: \.isEmpty) { try await app.send(ListDevices()).items }
    }

    public var isPaired: Bool { devices.value?.contains { $0.id == app.device?.id } == true }

    public func load() async {
        await pending.load()
        await devices.load()
    }

    public func revoke(_ device: Device) async {
        if await action.send(RemoveDevice(id: device.id)) != nil, device.id == app.device?.id {
            app.platform.setSecret(.deviceID, to: nil)
        }
        await load()
    }
}
