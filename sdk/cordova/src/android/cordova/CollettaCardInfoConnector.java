// Written by scripts/generate_cordova.py. Do not edit.

package colletta.cordova;

/** Personal cards and their payments. */
public final class CollettaCardInfoConnector extends ServiceConnector {
    @Override
    boolean run(String action, Command command) {
        switch (action) {
            case "createCard":
                return pass(command, "cardinfo", "createCard", true);
            case "getCard":
                return pass(command, "cardinfo", "getCard", true);
            case "getCardStatistics":
                return pass(command, "cardinfo", "getCardStatistics", true);
            case "listCardAuthorizations":
                return pass(command, "cardinfo", "listCardAuthorizations", true);
            case "listCards":
                return pass(command, "cardinfo", "listCards", true);
            case "removeCard":
                return pass(command, "cardinfo", "removeCard", true);
            case "setCardState":
                return pass(command, "cardinfo", "setCardState", true);
            default:
                return false;
        }
    }
}
