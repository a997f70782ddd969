import CollettaAPI
import Cryptography
import Foundation
import Kernel
import Storage

extension PushDevice.Service: SQLConvertible {}

extension GetDeliverySettings: Query {
    package func run(in context: ReadContext) throws -> DeliverySettings {
        try context.notices.deliverySettings()
    }
}

extension ChooseDelivery: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> DeliverySettings {
        guard choices.count <= Notice.Kind.allCases.count else {
            throw Problem.invalid("choices", "Name each kind at most once.")
        }
        for choice in choices {
            try context.db.execute(
                """
                INSERT INTO delivery_choices (member_id, kind, mail, push)
                VALUES (\(try context.member().id), \(choice.kind), \(choice.mail), \(choice.push))
                ON CONFLICT (member_id, kind) DO UPDATE SET mail = excluded.mail, push = excluded.push
                """)
        }
        return try context.notices.deliverySettings()
    }
}

extension AddPushDevice: Command {
    private static let maximumDevices = 20

    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> PushDevice {
        let me = try context.member()
        guard let sender = context.environment.pushServices[service] else {
            throw Problem.invalid("service", "This site does not offer that.")
        }
        let target = PushTarget(
            address: address, publicKey: p256dh.flatMap(Data.init(base64URL:)),
            auth: auth.flatMap(Data.init(base64URL:)))
        guard address.utf8.count <= 2000, sender.accepts(target) else {
            throw Problem.invalid("address", "This is not an address and keys that this service can use.")
        }
        // A device belongs to whoever signed in on it last.
        try context.db.execute("DELETE FROM push_devices WHERE address_hash = \(digest(address))")
        for old in try context.db.pushDevices(of: me.id).dropLast(Self.maximumDevices - 1) {
            try context.db.deletePushDevice(old.id)
        }
        let device = PushDevice(id: context.newID(), service: service, createdAt: context.now)
        try context.db.execute(
            """
            INSERT INTO push_devices (id, member_id, session_id, service, address_hash, address, public_key, auth,
                created_at)
            VALUES (\(device.id), \(me.id), \(me.session), \(service), \(digest(address)), \(address),
                \(target.publicKey), \(target.auth), \(context.now))
            """)
        return device
    }
}

extension RemovePushDevice: Command {
    package var clearance: Clearance { .none(because: "It only changes what the caller is shown or sent.") }

    package func run(in context: WriteContext) throws -> Done {
        guard try context.db.pushDevices(of: context.member().id).contains(where: { $0.id == id }) else {
            throw Problem.notFound
        }
        try context.db.deletePushDevice(id)
        return Done()
    }
}

extension Notices {
    func deliverySettings() throws -> DeliverySettings {
        let me = try member().id
        let kinds = Notice.Kind.allCases.filter {
            $0 != .other && !$0.isWarning && (!$0.isForOperators || actor.role == .operator)
        }
        return try DeliverySettings(
            choices: kinds.map { try db.deliveryChoice(of: me, for: $0) },
            devices: db.pushDevices(of: me),
            services: PushDevice.Service.allCases.filter(environment.pushServices.keys.contains),
            webPushKey: environment.pushServices[.webPush]?.subscriptionKey)
    }
}

extension Reading {
    /// Unless chosen otherwise, everything is pushed, and all but each single gift, pledge and approval is mailed.
    func deliveryChoice(of member: ID<Member>, for kind: Notice.Kind) throws -> DeliveryChoice {
        guard !kind.isWarning else { return DeliveryChoice(kind: kind, mail: !kind.hasLetterOfItsOwn, push: true) }
        return try first(
            .remembered("SELECT mail, push FROM delivery_choices WHERE member_id = \(member) AND kind = \(kind)")
        ) {
            row in
            try DeliveryChoice(kind: kind, mail: row["mail"], push: row["push"])
        } ?? DeliveryChoice(kind: kind, mail: !kind.isAboutGift && kind != .approvalRequested, push: true)
    }

    /// Oldest first. One that subscribed with a paired device's token is told of approvals alone.
    func pushDevices(of member: ID<Member>, withApprovalApps: Bool = true) throws -> [PushDevice] {
        let isSignedIn: SQL =
            withApprovalApps
            ? "" : "AND EXISTS (SELECT 1 FROM sessions WHERE sessions.id = session_id AND device_id IS NULL)"
        return try all(
            "SELECT id, service, created_at FROM push_devices WHERE member_id = \(member) \(isSignedIn) ORDER BY id"
        ) { row in
            try PushDevice(id: row["id"], service: row["service"], createdAt: row["created_at"])
        }
    }
}

extension Writing {
    func deletePushDevice(_ id: ID<PushDevice>) throws {
        try execute("DELETE FROM push_devices WHERE id = \(id)")
    }
}
