// Written by scripts/generate_cordova.py. Do not edit.

package colletta.cordova;

/** Activation, signing in and approvals. */
public final class CollettaLoginConnector extends ServiceConnector {
    @Override
    boolean run(String action, Command command) {
        switch (action) {
            case "activateUser":
                return pass(command, "register", "activateUser", false);
            case "changePwd":
                return pass(command, "COMMON", "changePwd", true);
            case "checkSession":
                return pass(command, "COMMON", "checkSession", true);
            case "confirmApproval":
                return pass(command, "COMMON", "confirmApproval", true);
            case "decideApproval":
                return pass(command, "COMMON", "decideApproval", true);
            case "enableFingerprint":
                return pass(command, "register", "enableFingerprint", true);
            case "getApproval":
                return pass(command, "COMMON", "getApproval", true);
            case "getPairing":
                return pass(command, "COMMON", "getPairing", true);
            case "getPairingOffer":
                return pass(command, "COMMON", "getPairingOffer", false);
            case "listDevices":
                return pass(command, "COMMON", "listDevices", true);
            case "listPendingApprovals":
                return pass(command, "COMMON", "listPendingApprovals", true);
            case "login":
                return pass(command, "register", "login", false);
            case "loginFingerprint":
                return pass(command, "register", "loginFingerprint", false);
            case "logout":
                return pass(command, "register", "logout", true);
            case "pairDevice":
                return pass(command, "COMMON", "pairDevice", false);
            case "registerUser":
                return pass(command, "register", "registerUser", false);
            case "remindOfApproval":
                return pass(command, "COMMON", "remindOfApproval", true);
            case "removeDevice":
                return pass(command, "COMMON", "removeDevice", true);
            case "renewApproval":
                return pass(command, "COMMON", "renewApproval", true);
            case "renewPairing":
                return pass(command, "COMMON", "renewPairing", true);
            case "startPairing":
                return pass(command, "COMMON", "startPairing", true);
            case "validatePairing":
                return pass(command, "COMMON", "validatePairing", true);
            case "withdrawApproval":
                return pass(command, "COMMON", "withdrawApproval", true);
            default:
                return false;
        }
    }
}
