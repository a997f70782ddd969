// Written by scripts/generate_cordova.py. Do not edit.

import Cordova
import Foundation

/// An organisation's cards, groups and roles.
#if canImport(ObjectiveC)
    @objc(CollettaCompanyConnector) @objcMembers
#endif
public final class CollettaCompanyConnector: ServiceConnector {
    public func agreeToProposal(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "agreeToProposal", needsSignIn: true)
    }

    public func assignCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "assignCard", needsSignIn: true)
    }

    public func createCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "createCard", needsSignIn: true)
    }

    public func createGroup(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "createGroup", needsSignIn: true)
    }

    public func createOrganisation(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "createOrganisation", needsSignIn: true)
    }

    public func deleteGroup(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "deleteGroup", needsSignIn: true)
    }

    public func getCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "getCard", needsSignIn: true)
    }

    public func getCardAlerts(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "getCardAlerts", needsSignIn: true)
    }

    public func getCardStatistics(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "getCardStatistics", needsSignIn: true)
    }

    public func getOrganisation(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "getOrganisation", needsSignIn: true)
    }

    public func getOrganisationControls(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "getOrganisationControls", needsSignIn: true)
    }

    public func inviteToOrganisation(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "inviteToOrganisation", needsSignIn: true)
    }

    public func joinOrganisation(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "joinOrganisation", needsSignIn: true)
    }

    public func listCardAuthorizations(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "listCardAuthorizations", needsSignIn: true)
    }

    public func listCards(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "listCards", needsSignIn: true)
    }

    public func listNotifications(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "listNotifications", needsSignIn: true)
    }

    public func listOrganisations(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "listOrganisations", needsSignIn: true)
    }

    public func listProposals(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "listProposals", needsSignIn: true)
    }

    public func readNotification(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "readNotification", needsSignIn: true)
    }

    public func rejectProposal(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "rejectProposal", needsSignIn: true)
    }

    public func removeCard(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "removeCard", needsSignIn: true)
    }

    public func removeFromOrganisation(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "removeFromOrganisation", needsSignIn: true)
    }

    public func removeJointRule(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "removeJointRule", needsSignIn: true)
    }

    public func setCardAlerts(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "setCardAlerts", needsSignIn: true)
    }

    public func setCardControls(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "setCardControls", needsSignIn: true)
    }

    public func setCardState(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "setCardState", needsSignIn: true)
    }

    public func setJointRule(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "setJointRule", needsSignIn: true)
    }

    public func setOrganisationControls(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "setOrganisationControls", needsSignIn: true)
    }

    public func setOrganisationOwner(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "setOrganisationOwner", needsSignIn: true)
    }

    public func tryCardControls(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "tryCardControls", needsSignIn: true)
    }

    public func updateGroup(_ command: CDVInvokedUrlCommand) {
        pass(command, "smeprofiling", "updateGroup", needsSignIn: true)
    }
}
