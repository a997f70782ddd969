import CollettaAPI
import Foundation
import Kernel
import Storage

/// Web Push, APNs or FCM.
package protocol PushService: Sendable {
    /// What a browser needs in order to subscribe.
    var subscriptionKey: String? { get }
    /// Whether it is well formed. This does no I/O.
    func accepts(_ target: PushTarget) -> Bool
    /// Blocks. Returns false for a device that is gone for good, and throws for anything worth another try.
    func send(_ message: PushMessage, to target: PushTarget) throws -> Bool
}

package struct PushTarget: Sendable {
    package var address: String
    package var publicKey: Data?
    package var auth: Data?
}

package struct PushMessage: Codable, Sendable {
    /// Stays the same over retries, so that a device shows a second copy in place of the first.
    package var id: String
    package var title: String
    package var body: String
    package var path: String
}

struct SendPush: BackgroundJob {
    static let kind = "send-push"
    static let isDiscardable = true

    var device: ID<PushDevice>
    var message: PushMessage

    func run(on stage: Stage) async throws {
        let found: (service: PushDevice.Service, target: PushTarget)? = try await stage.read {
            try $0.db.first("SELECT service, address, public_key, auth FROM push_devices WHERE id = \(device)") { row in
                try (
                    row["service"], PushTarget(address: row["address"], publicKey: row["public_key"], auth: row["auth"])
                )
            }
        }
        guard let found else { return }
        guard let service = stage.environment.pushServices[found.service] else {
            throw ServiceFailure(description: "\(found.service.rawValue) is not set up.")
        }
        if try await !stage.callOut({ try service.send(message, to: found.target) }) {
            try await stage.write { try $0.db.deletePushDevice(device) }
        }
    }
}

extension Environment {
    package var pushServices: [PushDevice.Service: any PushService] {
        get { self[service: "pushServices"] ?? [:] }
        set { self[service: "pushServices"] = newValue }
    }
}
