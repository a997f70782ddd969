// Written by scripts/generate_cordova.py. Do not edit.

package colletta.cordova;

/** Virtual cards. */
public final class CollettaVirtualCardConnector extends ServiceConnector {
    @Override
    boolean run(String action, Command command) {
        switch (action) {
            case "createCard":
                return pass(command, "virtualcard", "createCard", true);
            case "getCard":
                return pass(command, "virtualcard", "getCard", true);
            case "listCards":
                return pass(command, "virtualcard", "listCards", true);
            case "removeCard":
                return pass(command, "virtualcard", "removeCard", true);
            case "setCardState":
                return pass(command, "virtualcard", "setCardState", true);
            default:
                return false;
        }
    }
}
