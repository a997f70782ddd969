package colletta.cordova;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import org.apache.cordova.CallbackContext;

/** One call of {@code cordova/exec}: its arguments, and the way back. */
final class Command {
    private final JsonArray arguments;
    private final CallbackContext reply;

    Command(String arguments, CallbackContext reply) {
        this.arguments = new Gson().fromJson(arguments, JsonArray.class);
        this.reply = reply;
    }

    /** Null if the argument is missing. */
    String text(int index) {
        boolean isThere = index < arguments.size() && arguments.get(index).isJsonPrimitive();
        return isThere ? arguments.get(index).getAsString() : null;
    }

    boolean isTrue(int index) {
        return Boolean.parseBoolean(text(index));
    }

    void succeed(String json) {
        reply.success(json);
    }

    void fail(String json) {
        reply.error(json);
    }

    void failAsNotConfigured() {
        fail("{\"kind\":\"refused\",\"code\":\"NOT_CONFIGURED\",\"message\":\"The plugin has no usable settings.\"}");
    }
}
