package colletta.bridge;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.apache.cordova.CallbackContext;
import org.apache.cordova.CordovaPlugin;
import org.apache.cordova.CordovaPreferences;
import org.apache.cordova.PluginManager;

/** Runs the Android connector for a test, with the same lines and command line as Bridge.swift. */
public final class Bridge extends PluginManager {
    private static final Gson GSON = new Gson();
    private static final PrintStream OUTPUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

    private final Map<String, CordovaPlugin> plugins = new HashMap<>();
    private final Preferences preferences;

    private Bridge(Preferences preferences) {
        this.preferences = preferences;
    }

    public static void main(String[] words) throws IOException {
        Bridge bridge = new Bridge(new Preferences(words));
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            bridge.execute(GSON.fromJson(line, JsonArray.class));
        }
    }

    private void execute(JsonArray parts) {
        Reply reply = new Reply(parts.get(0).getAsString());
        CordovaPlugin plugin = getPlugin(parts.get(1).getAsString());
        if (!plugin.execute(parts.get(2).getAsString(), parts.get(3).toString(), reply)) {
            reply.error("Invalid action");
        }
    }

    @Override
    public CordovaPlugin getPlugin(String service) {
        return plugins.computeIfAbsent(service, this::makePlugin);
    }

    private CordovaPlugin makePlugin(String service) {
        try {
            Class<?> type = Class.forName("colletta.cordova." + service);
            CordovaPlugin plugin = (CordovaPlugin) type.getConstructor().newInstance();
            plugin.attach(() -> null, () -> this, preferences);
            return plugin;
        } catch (ReflectiveOperationException cause) {
            throw new IllegalArgumentException(service, cause);
        }
    }

    private static final class Preferences extends CordovaPreferences {
        private final Map<String, String> values = new HashMap<>();

        Preferences(String[] words) {
            for (int index = 1; index < words.length; index += 2) {
                values.put(words[index - 1], words[index]);
            }
        }

        @Override
        public String getString(String name, String defaultValue) {
            return values.getOrDefault(name, defaultValue);
        }
    }

    private static final class Reply extends CallbackContext {
        private final String callbackId;

        Reply(String callbackId) {
            this.callbackId = callbackId;
        }

        @Override
        public void success(String message) {
            OUTPUT.println(GSON.toJson(new String[] {callbackId, "ok", message}));
        }

        @Override
        public void error(String message) {
            OUTPUT.println(GSON.toJson(new String[] {callbackId, "error", message}));
        }
    }
}
