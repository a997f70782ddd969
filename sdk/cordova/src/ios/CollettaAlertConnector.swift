// Written by scripts/generate_cordova.py. Do not edit.

import Cordova
import Foundation

/// Alerts and notifications.
#if canImport(ObjectiveC)
    @objc(CollettaAlertConnector) @objcMembers
#endif
public final class CollettaAlertConnector: ServiceConnector {
    public func getCardAlerts(_ command: CDVInvokedUrlCommand) {
        pass(command, "alert", "getCardAlerts", needsSignIn: true)
    }

    public func listNotifications(_ command: CDVInvokedUrlCommand) {
        pass(command, "alert", "listNotifications", needsSignIn: true)
    }

    public func readNotification(_ command: CDVInvokedUrlCommand) {
        pass(command, "alert", "readNotification", needsSignIn: true)
    }

    public func setCardAlerts(_ command: CDVInvokedUrlCommand) {
        pass(command, "alert", "setCardAlerts", needsSignIn: true)
    }
}
