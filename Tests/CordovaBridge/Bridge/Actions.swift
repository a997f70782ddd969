// Written by scripts/generate_cordova.py. Do not edit.

import CollettaCordova
import Cordova

func serviceConnectors() -> [any Connector] {
    [
        CollettaLoginConnector(),
        CollettaCardInfoConnector(),
        CollettaControlConnector(),
        CollettaAlertConnector(),
        CollettaVirtualCardConnector(),
        CollettaCompanyConnector(),
    ]
}

extension CollettaLoginConnector: Connector {
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool {
        switch action {
        case "activateUser": activateUser(command)
        case "changePwd": changePwd(command)
        case "checkSession": checkSession(command)
        case "confirmApproval": confirmApproval(command)
        case "decideApproval": decideApproval(command)
        case "enableFingerprint": enableFingerprint(command)
        case "getApproval": getApproval(command)
        case "getPairing": getPairing(command)
        case "getPairingOffer": getPairingOffer(command)
        case "listDevices": listDevices(command)
        case "listPendingApprovals": listPendingApprovals(command)
        case "login": login(command)
        case "loginFingerprint": loginFingerprint(command)
        case "logout": logout(command)
        case "pairDevice": pairDevice(command)
        case "registerUser": registerUser(command)
        case "remindOfApproval": remindOfApproval(command)
        case "removeDevice": removeDevice(command)
        case "renewApproval": renewApproval(command)
        case "renewPairing": renewPairing(command)
        case "startPairing": startPairing(command)
        case "validatePairing": validatePairing(command)
        case "withdrawApproval": withdrawApproval(command)
        default: return false
        }
        return true
    }
}

extension CollettaCardInfoConnector: Connector {
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool {
        switch action {
        case "createCard": createCard(command)
        case "getCard": getCard(command)
        case "getCardStatistics": getCardStatistics(command)
        case "listCardAuthorizations": listCardAuthorizations(command)
        case "listCards": listCards(command)
        case "removeCard": removeCard(command)
        case "setCardState": setCardState(command)
        default: return false
        }
        return true
    }
}

extension CollettaControlConnector: Connector {
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool {
        switch action {
        case "getCard": getCard(command)
        case "setCardControls": setCardControls(command)
        case "tryCardControls": tryCardControls(command)
        default: return false
        }
        return true
    }
}

extension CollettaAlertConnector: Connector {
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool {
        switch action {
        case "getCardAlerts": getCardAlerts(command)
        case "listNotifications": listNotifications(command)
        case "readNotification": readNotification(command)
        case "setCardAlerts": setCardAlerts(command)
        default: return false
        }
        return true
    }
}

extension CollettaVirtualCardConnector: Connector {
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool {
        switch action {
        case "createCard": createCard(command)
        case "getCard": getCard(command)
        case "listCards": listCards(command)
        case "removeCard": removeCard(command)
        case "setCardState": setCardState(command)
        default: return false
        }
        return true
    }
}

extension CollettaCompanyConnector: Connector {
    func run(_ action: String, _ command: CDVInvokedUrlCommand) -> Bool {
        switch action {
        case "agreeToProposal": agreeToProposal(command)
        case "assignCard": assignCard(command)
        case "createCard": createCard(command)
        case "createGroup": createGroup(command)
        case "createOrganisation": createOrganisation(command)
        case "deleteGroup": deleteGroup(command)
        case "getCard": getCard(command)
        case "getCardAlerts": getCardAlerts(command)
        case "getCardStatistics": getCardStatistics(command)
        case "getOrganisation": getOrganisation(command)
        case "getOrganisationControls": getOrganisationControls(command)
        case "inviteToOrganisation": inviteToOrganisation(command)
        case "joinOrganisation": joinOrganisation(command)
        case "listCardAuthorizations": listCardAuthorizations(command)
        case "listCards": listCards(command)
        case "listNotifications": listNotifications(command)
        case "listOrganisations": listOrganisations(command)
        case "listProposals": listProposals(command)
        case "readNotification": readNotification(command)
        case "rejectProposal": rejectProposal(command)
        case "removeCard": removeCard(command)
        case "removeFromOrganisation": removeFromOrganisation(command)
        case "removeJointRule": removeJointRule(command)
        case "setCardAlerts": setCardAlerts(command)
        case "setCardControls": setCardControls(command)
        case "setCardState": setCardState(command)
        case "setJointRule": setJointRule(command)
        case "setOrganisationControls": setOrganisationControls(command)
        case "setOrganisationOwner": setOrganisationOwner(command)
        case "tryCardControls": tryCardControls(command)
        case "updateGroup": updateGroup(command)
        default: return false
        }
        return true
    }
}
