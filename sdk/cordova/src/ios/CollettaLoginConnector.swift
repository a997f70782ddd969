// Written by scripts/generate_cordova.py. Do not edit.

import Cordova
import Foundation

/// Activation, signing in and approvals.
#if canImport(ObjectiveC)
    @objc(CollettaLoginConnector) @objcMembers
#endif
public final class CollettaLoginConnector: ServiceConnector {
    public func activateUser(_ command: CDVInvokedUrlCommand) {
        pass(command, "register", "activateUser", needsSignIn: false)
    }

    public func changePwd(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "changePwd", needsSignIn: true)
    }

    public func checkSession(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "checkSession", needsSignIn: true)
    }

    public func confirmApproval(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "confirmApproval", needsSignIn: true)
    }

    public func decideApproval(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "decideApproval", needsSignIn: true)
    }

    public func enableFingerprint(_ command: CDVInvokedUrlCommand) {
        pass(command, "register", "enableFingerprint", needsSignIn: true)
    }

    public func getApproval(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "getApproval", needsSignIn: true)
    }

    public func getPairing(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "getPairing", needsSignIn: true)
    }

    public func getPairingOffer(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "getPairingOffer", needsSignIn: false)
    }

    public func listDevices(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "listDevices", needsSignIn: true)
    }

    public func listPendingApprovals(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "listPendingApprovals", needsSignIn: true)
    }

    public func login(_ command: CDVInvokedUrlCommand) {
        pass(command, "register", "login", needsSignIn: false)
    }

    public func loginFingerprint(_ command: CDVInvokedUrlCommand) {
        pass(command, "register", "loginFingerprint", needsSignIn: false)
    }

    public func logout(_ command: CDVInvokedUrlCommand) {
        pass(command, "register", "logout", needsSignIn: true)
    }

    public func pairDevice(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "pairDevice", needsSignIn: false)
    }

    public func registerUser(_ command: CDVInvokedUrlCommand) {
        pass(command, "register", "registerUser", needsSignIn: false)
    }

    public func remindOfApproval(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "remindOfApproval", needsSignIn: true)
    }

    public func removeDevice(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "removeDevice", needsSignIn: true)
    }

    public func renewApproval(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "renewApproval", needsSignIn: true)
    }

    public func renewPairing(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "renewPairing", needsSignIn: true)
    }

    public func startPairing(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "startPairing", needsSignIn: true)
    }

    public func validatePairing(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "validatePairing", needsSignIn: true)
    }

    public func withdrawApproval(_ command: CDVInvokedUrlCommand) {
        pass(command, "COMMON", "withdrawApproval", needsSignIn: true)
    }
}
