package colletta.cordova;

import colletta.sdk.Colletta;
import colletta.sdk.CollettaAndroid;
import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.util.concurrent.TimeUnit;
import okhttp3.OkHttpClient;
import org.apache.cordova.CallbackContext;
import org.apache.cordova.CordovaPlugin;

/** Holds the library for all services, and passes on what belongs to none of them. */
public final class CollettaConnector extends CordovaPlugin {
    private volatile Colletta library;

    @Override
    public boolean execute(String action, String arguments, CallbackContext reply) {
        Command command = new Command(arguments, reply);
        switch (action) {
            case "preferences":
                command.succeed(preferencesAsJson());
                return true;
            case "configure":
                configure(command);
                return true;
            case "performAction":
                performAction(command);
                return true;
            case "call":
                send(command, command.text(2), command.text(3), command.isTrue(4));
                return true;
            default:
                return false;
        }
    }

    private String preferencesAsJson() {
        JsonObject values = new JsonObject();
        values.addProperty("url", preferences.getString("CollettaURL", null));
        values.addProperty("dom", preferences.getString("CollettaDom", null));
        values.addProperty("app", preferences.getString("CollettaApp", null));
        return values.toString();
    }

    /** Takes the settings as JSON. */
    private void configure(Command command) {
        try {
            JsonObject settings = new Gson().fromJson(command.text(0), JsonObject.class);
            library = open(settings);
            command.succeed("{}");
        } catch (IllegalArgumentException | JsonParseException unusable) {
            command.failAsNotConfigured();
        }
    }

    private Colletta open(JsonObject settings) {
        long timeout = millis(settings, "timeoutSeconds");
        OkHttpClient http = new OkHttpClient.Builder()
                .readTimeout(timeout, TimeUnit.MILLISECONDS)
                .callTimeout(timeout, TimeUnit.MILLISECONDS)
                .build();
        return CollettaAndroid.builder(cordova.getContext(), settings.get("url").getAsString())
                .names(settings.get("dom").getAsString(), settings.get("app").getAsString())
                .language(settings.has("language") ? settings.get("language").getAsString() : null)
                .retries(settings.get("retries").getAsInt(), millis(settings, "retryDelaySeconds"))
                .http(http)
                .build();
    }

    private static long millis(JsonObject settings, String name) {
        return Math.round(settings.get(name).getAsDouble() * 1000);
    }

    /** Takes a local action's name, and its arguments as JSON. */
    private void performAction(Command command) {
        if (library == null) {
            command.failAsNotConfigured();
            return;
        }
        library.perform(command.text(0), command.text(1), command::succeed, command::fail);
    }

    /** The command starts with the header as JSON and the idempotency key. */
    void send(Command command, String service, String operation, boolean needsSignIn) {
        if (library == null) {
            command.failAsNotConfigured();
            return;
        }
        String header = command.text(0);
        String rid = command.text(1);
        library.call(service, operation, header, needsSignIn, rid, command::succeed, command::fail);
    }
}
