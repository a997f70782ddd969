package colletta.cordova;

import org.apache.cordova.CallbackContext;
import org.apache.cordova.CordovaPlugin;

/** What the generated connectors share. Each of their actions takes the header as JSON and the idempotency key. */
public abstract class ServiceConnector extends CordovaPlugin {
    @Override
    public final boolean execute(String action, String arguments, CallbackContext reply) {
        return run(action, new Command(arguments, reply));
    }

    /** Whether the service has that action. */
    abstract boolean run(String action, Command command);

    final boolean pass(Command command, String service, String operation, boolean needsSignIn) {
        CollettaConnector connector = (CollettaConnector) webView.getPluginManager().getPlugin("CollettaConnector");
        connector.send(command, service, operation, needsSignIn);
        return true;
    }
}
