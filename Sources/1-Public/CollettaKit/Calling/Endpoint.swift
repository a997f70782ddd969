/// One `srv` and `op` of the envelope, and whose token goes with it.
struct Endpoint: Sendable {
    enum Sender: Sendable {
        case guest
        /// The stored sign-in. Without one, the paired device, where the server takes its token.
        case member
        case device
    }

    let service: String
    let operation: String
    var sender = Sender.member

    init(_ service: String, _ operation: String, needsSignIn: Bool = true) {
        self.service = service
        self.operation = operation
        sender = needsSignIn || isLogout ? .member : .guest
    }

    static func asDevice(_ operation: String) -> Endpoint {
        var endpoint = Endpoint("COMMON", operation)
        endpoint.sender = .device
        return endpoint
    }

    var isActivation: Bool { service == "register" && operation == "activateUser" }
    var isLogin: Bool { service == "register" && ["login", "loginFingerprint"].contains(operation) }
    var isLogout: Bool { service == "register" && operation == "logout" }
    var isPairing: Bool { service == "COMMON" && operation == "pairDevice" }
    var isDeviceRemoval: Bool { service == "COMMON" && operation == "removeDevice" }
    var voidsFingerprintToken: Bool { ["changePwd", "enableFingerprint"].contains(operation) }

    var isOpenToDevices: Bool {
        ["getApproval", "listPendingApprovals", "listDevices", "decideApproval"].contains(operation)
    }
}
