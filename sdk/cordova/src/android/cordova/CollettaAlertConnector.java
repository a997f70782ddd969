// Written by scripts/generate_cordova.py. Do not edit.

package colletta.cordova;

/** Alerts and notifications. */
public final class CollettaAlertConnector extends ServiceConnector {
    @Override
    boolean run(String action, Command command) {
        switch (action) {
            case "getCardAlerts":
                return pass(command, "alert", "getCardAlerts", true);
            case "listNotifications":
                return pass(command, "alert", "listNotifications", true);
            case "readNotification":
                return pass(command, "alert", "readNotification", true);
            case "setCardAlerts":
                return pass(command, "alert", "setCardAlerts", true);
            default:
                return false;
        }
    }
}
