// Written by scripts/generate_cordova.py. Do not edit.

import Cordova
import Foundation

/// Virtual cards.
#if canImport(ObjectiveC)
    @objc(CollettaVirtualCardConnector) @objcMembers
#endif
public final class CollettaVirtualCardConnector: ServiceConnector {
    public func createCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "virtualcard", "createCard", needsSignIn: true)
    }

    public func getCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "virtualcard", "getCard", needsSignIn: true)
    }

    public func listCards(_ command: CDVInvokedUrlCommand) {
        pass(command, "virtualcard", "listCards", needsSignIn: true)
    }

    public func removeCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "virtualcard", "removeCard", needsSignIn: true)
    }

    public func setCardState(_ command: CDVInvokedUrlCommand) {
        pass(command, "virtualcard", "setCardState", needsSignIn: true)
    }
}
