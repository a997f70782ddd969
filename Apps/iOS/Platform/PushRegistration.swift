import UIKit
import UserNotifications

@MainActor final class PushRegistration {
    private var waiting: [CheckedContinuation<String?, Never>] = []

    func token() async -> String? {
        guard await Self.isAllowed() else { return nil }
        return await withCheckedContinuation { continuation in
            waiting.append(continuation)
            UIApplication.shared.registerForRemoteNotifications()
        }
    }

    func stop() {
        guard UIApplication.shared.isRegisteredForRemoteNotifications else { return }
        UIApplication.shared.unregisterForRemoteNotifications()
        UNUserNotificationCenter.current().removeAllDeliveredNotifications()
    }

    /// With what the app's delegate was told.
    func finish(token: Data?) {
        let hexadecimal = token?.map { String(format: "%02x", $0) }.joined()
        for continuation in waiting { continuation.resume(returning: hexadecimal) }
        waiting = []
    }

    private nonisolated static func isAllowed() async -> Bool {
        (try? await UNUserNotificationCenter.current().requestAuthorization(options: [.alert, .sound])) == true
    }
}
