// Written by scripts/generate_cordova.py. Do not edit.

package colletta.cordova;

/** A card's controls. */
public final class CollettaControlConnector extends ServiceConnector {
    @Override
    boolean run(String action, Command command) {
        switch (action) {
            case "getCard":
                return pass(command, "control", "getCard", true);
            case "setCardControls":
                return pass(command, "control", "setCardControls", true);
            case "tryCardControls":
                return pass(command, "control", "tryCardControls", true);
            default:
                return false;
        }
    }
}
