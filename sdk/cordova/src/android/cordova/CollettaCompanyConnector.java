// Written by scripts/generate_cordova.py. Do not edit.

package colletta.cordova;

/** An organisation's cards, groups and roles. */
public final class CollettaCompanyConnector extends ServiceConnector {
    @Override
    boolean run(String action, Command command) {
        switch (action) {
            case "agreeToProposal":
                return pass(command, "smeprofiling", "agreeToProposal", true);
            case "assignCard":
                return pass(command, "smeprofiling", "assignCard", true);
            case "createCard":
                return pass(command, "smeprofiling", "createCard", true);
            case "createGroup":
                return pass(command, "smeprofiling", "createGroup", true);
            case "createOrganisation":
                return pass(command, "smeprofiling", "createOrganisation", true);
            case "deleteGroup":
                return pass(command, "smeprofiling", "deleteGroup", true);
            case "getCard":
                return pass(command, "smeprofiling", "getCard", true);
            case "getCardAlerts":
                return pass(command, "smeprofiling", "getCardAlerts", true);
            case "getCardStatistics":
                return pass(command, "smeprofiling", "getCardStatistics", true);
            case "getOrganisation":
                return pass(command, "smeprofiling", "getOrganisation", true);
            case "getOrganisationControls":
                return pass(command, "smeprofiling", "getOrganisationControls", true);
            case "inviteToOrganisation":
                return pass(command, "smeprofiling", "inviteToOrganisation", true);
            case "joinOrganisation":
                return pass(command, "smeprofiling", "joinOrganisation", true);
            case "listCardAuthorizations":
                return pass(command, "smeprofiling", "listCardAuthorizations", true);
            case "listCards":
                return pass(command, "smeprofiling", "listCards", true);
            case "listNotifications":
                return pass(command, "smeprofiling", "listNotifications", true);
            case "listOrganisations":
                return pass(command, "smeprofiling", "listOrganisations", true);
            case "listProposals":
                return pass(command, "smeprofiling", "listProposals", true);
            case "readNotification":
                return pass(command, "smeprofiling", "readNotification", true);
            case "rejectProposal":
                return pass(command, "smeprofiling", "rejectProposal", true);
            case "removeCard":
                return pass(command, "smeprofiling", "removeCard", true);
            case "removeFromOrganisation":
                return pass(command, "smeprofiling", "removeFromOrganisation", true);
            case "removeJointRule":
                return pass(command, "smeprofiling", "removeJointRule", true);
            case "setCardAlerts":
                return pass(command, "smeprofiling", "setCardAlerts", true);
            case "setCardControls":
                return pass(command, "smeprofiling", "setCardControls", true);
            case "setCardState":
                return pass(command, "smeprofiling", "setCardState", true);
            case "setJointRule":
                return pass(command, "smeprofiling", "setJointRule", true);
            case "setOrganisationControls":
                return pass(command, "smeprofiling", "setOrganisationControls", true);
            case "setOrganisationOwner":
                return pass(command, "smeprofiling", "setOrganisationOwner", true);
            case "tryCardControls":
                return pass(command, "smeprofiling", "tryCardControls", true);
            case "updateGroup":
                return pass(command, "smeprofiling", "updateGroup", true);
            default:
                return false;
        }
    }
}
