/// How one kind of notification reaches a member, besides the inbox.
public struct DeliveryChoice: Codable, Sendable, Equatable {
    public var kind: Notice.Kind
    public var mail: Bool
    public var push: Bool

    public init(kind: Notice.Kind, mail: Bool, push: Bool) {
        self.kind = kind
        self.mail = mail
        self.push = push
    }
}

/// A browser or phone that gets pushes, for as long as the sign-in that added it lasts.
public struct PushDevice: Codable, Sendable {
    public enum Service: String, Choice {
        case webPush, apns, fcm
    }

    public var id: ID<PushDevice>
    public var service: Service
    public var createdAt: Timestamp

    public init(id: ID<PushDevice>, service: Service, createdAt: Timestamp) {
        self.id = id
        self.service = service
        self.createdAt = createdAt
    }
}

public struct DeliverySettings: Codable, Sendable {
    public var choices: [DeliveryChoice]
    public var devices: [PushDevice]
    /// The push services that the operator has set up.
    public var services: [PushDevice.Service]
    /// The `applicationServerKey` for a browser's subscription, in base64url.
    public var webPushKey: String?

    public init(
        choices: [DeliveryChoice], devices: [PushDevice], services: [PushDevice.Service], webPushKey: String? = nil
    ) {
        self.choices = choices
        self.devices = devices
        self.services = services
        self.webPushKey = webPushKey
    }
}

public struct GetDeliverySettings: APIOperation {
    public typealias Output = DeliverySettings
    package static let operationName = "GetDeliverySettings"
    public static let route = Route(
        .get, "/v1/me/delivery", .member, "Read how one's notifications are delivered", traits: .forDevices)

    public init() {}
}

public struct ChooseDelivery: APIOperation {
    public typealias Output = DeliverySettings
    package static let operationName = "ChooseDelivery"
    public static let route = Route(
        .put, "/v1/me/delivery", .member, "Choose mail and push for some kinds of notification")

    public var choices: [DeliveryChoice]

    public init(choices: [DeliveryChoice]) {
        self.choices = choices
    }
}

public struct AddPushDevice: APIOperation {
    public typealias Output = PushDevice
    package static let operationName = "AddPushDevice"
    public static let route = Route(
        .post, "/v1/me/push-devices", .member, "Have pushes sent to this browser or phone",
        traits: [.guarded, .forDevices])

    public var service: PushDevice.Service
    /// A subscription's endpoint, an APNs device token, or an FCM token or installation id.
    public var address: String
    /// A Web Push subscription's keys, in base64url.
    public var p256dh: String?
    public var auth: String?

    public init(service: PushDevice.Service, address: String, p256dh: String? = nil, auth: String? = nil) {
        self.service = service
        self.address = address
        self.p256dh = p256dh
        self.auth = auth
    }
}

public struct RemovePushDevice: APIOperation {
    public typealias Output = Done
    package static let operationName = "RemovePushDevice"
    public static let route = Route(.delete, "/v1/me/push-devices/{id}", .member, "Stop pushes to a device")

    public var id: ID<PushDevice>

    public init(id: ID<PushDevice>) {
        self.id = id
    }
}
