// Written by scripts/generate_cordova.py. Do not edit.

import Cordova
import Foundation

/// A card's controls.
#if canImport(ObjectiveC)
    @objc(CollettaControlConnector) @objcMembers
#endif
public final class CollettaControlConnector: ServiceConnector {
    public func getCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "control", "getCard", needsSignIn: true)
    }

    public func setCardControls(_ command: CDVInvokedUrlCommand) {
        pass(command, "control", "setCardControls", needsSignIn: true)
    }

    public func tryCardControls(_ command: CDVInvokedUrlCommand) {
        pass(command, "control", "tryCardControls", needsSignIn: true)
    }
}
