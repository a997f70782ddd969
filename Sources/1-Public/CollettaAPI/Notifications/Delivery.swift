/// How one kind of notification reaches a member, besides the inbox.
public struct DeliveryChoice: Codable, Sendable, Equatable {
    /// The kind of notification.
    public var kind: Notice.Kind
    /// Whether it is mailed, if the member has confirmed their address.
    /// - Example: true
    public var mail: Bool
    /// Whether it is pushed to the member's push devices.
    /// - Example: true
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

    /// The id of the push device.
    public var id: ID<PushDevice>
    /// What carries its pushes: Web Push, Apple's APNs or Firebase Cloud Messaging.
    public var service: Service
    /// When it was added.
    public var createdAt: Timestamp

    public init(id: ID<PushDevice>, service: Service, createdAt: Timestamp) {
        self.id = id
        self.service = service
        self.createdAt = createdAt
    }
}

/// How a member's notifications reach them, besides the inbox.
public struct DeliverySettings: Codable, Sendable {
    /// The present choice for each kind that the member can choose for. Warnings are always sent, and are not listed.
    public var choices: [DeliveryChoice]
    /// The member's push devices, oldest first and at most 20.
    public var devices: [PushDevice]
    /// The push services that the operator has set up.
    public var services: [PushDevice.Service]
    /// The `applicationServerKey` for a browser's subscription, in base64url. Absent unless Web Push is set up.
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

    /// The choices to change. A kind that is not named keeps its own.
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

    /// What is to carry the pushes: one of the `services` of the delivery settings.
    /// - Example: "apns"
    public var service: PushDevice.Service
    /// A subscription's endpoint, an APNs device token, or an FCM token or installation id.
    /// - Example: "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
    public var address: String
    /// For Web Push: the subscription's public key, in base64url.
    public var p256dh: String?
    /// For Web Push: the subscription's authentication secret, in base64url.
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

    /// The id of the push device.
    public var id: ID<PushDevice>

    public init(id: ID<PushDevice>) {
        self.id = id
    }
}
