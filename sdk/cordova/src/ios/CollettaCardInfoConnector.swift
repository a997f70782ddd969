// Written by scripts/generate_cordova.py. Do not edit.

import Cordova
import Foundation

/// Personal cards and their payments.
#if canImport(ObjectiveC)
    @objc(CollettaCardInfoConnector) @objcMembers
#endif
public final class CollettaCardInfoConnector: ServiceConnector {
    public func createCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "cardinfo", "createCard", needsSignIn: true)
    }

    public func getCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "cardinfo", "getCard", needsSignIn: true)
    }

    public func getCardStatistics(_ command: CDVInvokedUrlCommand) {
        pass(command, "cardinfo", "getCardStatistics", needsSignIn: true)
    }

    public func listCardAuthorizations(_ command: CDVInvokedUrlCommand) {
        pass(command, "cardinfo", "listCardAuthorizations", needsSignIn: true)
    }

    public func listCards(_ command: CDVInvokedUrlCommand) {
        pass(command, "cardinfo", "listCards", needsSignIn: true)
    }

    public func removeCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "cardinfo", "removeCard", needsSignIn: true)
    }

    public func setCardState(_ command: CDVInvokedUrlCommand) {
        pass(command, "cardinfo", "setCardState", needsSignIn: true)
    }
}
