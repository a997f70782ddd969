package colletta.checks;

import colletta.sdk.Callback;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;

/** The general call, and the entry that takes and gives JSON text. */
public final class ThroughAConnector extends Check {
    public void journey() throws Exception {
        equal("{\"value\":false}", perform("isActivated", null).toString());
        JsonObject user = object("user", EMAIL);
        equal("[id]", call("register", "activateUser", activationHeader(), false).keySet().toString());
        equal(new JsonObject(), call("register", "login", object("user", EMAIL, "private:pwd", PIN), false));
        equal(EMAIL, text(ok(colletta.call("COMMON", "checkSession", null, true)), "email"));
        failed("refused", "SESSION_EXPIRED", call("COMMON", "checkSession", null, false));
        equal("{\"value\":true}", perform("isSignedIn", "{}").toString());

        equal(true, call("register", "enableFingerprint", user, true).has("token"));
        failed("biometrics", "BIOMETRICS_NOT_ENABLED", perform("loginWithBiometrics", user));
        equal(new JsonObject(), perform("enableBiometrics", object("reason", "Turn it on")));
        equal(new JsonObject(), call("register", "logout", null, true));
        equal(false, colletta.isSignedIn());
        equal(new JsonObject(), perform("loginWithBiometrics", user));

        JsonObject device = perform("pair", object("link", pairingLink(), "name", "Pixel"));
        equal("Pixel", text(device, "name"));
        equal(false, device.has("token"));

        // A further activation now needs approval, and its instance comes out of that.
        String firstInstance = storage.get("instance");
        JsonObject declined = call("register", "activateUser", activationHeader(), false);
        decide("decline");
        failed("refused", "APPROVAL_DECLINED", perform("waitForApproval", declined));
        JsonObject held = call("register", "activateUser", activationHeader(), false);
        failed("approval", "APPROVAL_REQUIRED", held);
        equal(true, held.has("rid"));
        decide("accept");
        equal("[id]", perform("waitForApproval", held).keySet().toString());
        equal(false, firstInstance.equals(storage.get("instance")));
        equal(false, colletta.isSignedIn());
        JsonObject accepted = call("COMMON", "getApproval", held.get("approval"), false);
        equal("[id]", accepted.getAsJsonObject("result").keySet().toString());

        String instance = storage.get("instance");
        perform("adopt", object("instance", firstInstance));
        equal(instance, storage.get("instance"));
        storage.put("instance", null);
        perform("adopt", object("instance", instance));
        equal(new JsonObject(), call("register", "login", object("user", EMAIL, "private:pwd", PIN), false));

        failed("refused", "UNKNOWN_OPERATION", perform("fly", null));
        failed("refused", "UNKNOWN_OPERATION", call("cardinfo", "login", null, true));
        failed("refused", "INVALID_INPUT", perform("pair", "{\"link\":"));
        failed("refused", "INVALID_INPUT", perform("decide", "{\"approval\":7}"));
        failed("refused", "INVALID_INPUT", call("cardinfo", "listCards", "[]", true));
        JsonObject down = call("cardinfo", "listCards", null, true);
        equal("server", text(down, "kind"));
        equal(503, down.get("status").getAsInt());
        storage.isFull = true;
        equal("storage", text(call("register", "logout", null, true), "kind"));
    }

    private JsonObject activationHeader() throws Exception {
        call("register", "registerUser", object("user", EMAIL), false);
        return object("user", EMAIL, "otp", outside("code"), "private:pwd", PIN, "private:vpwd", PIN);
    }

    private void decide(String decision) throws Exception {
        JsonObject arguments = object("decision", decision);
        arguments.add("approval", perform("pendingApprovals", "{\"wait\":5}").getAsJsonArray("items").get(0));
        equal(true, text(perform("decide", arguments), "state").startsWith(decision));
    }

    private JsonObject perform(String action, Object arguments) throws Exception {
        return answer((success, failure) -> colletta.perform(action, json(arguments), success, failure));
    }

    private JsonObject call(String service, String operation, Object header, boolean needsSignIn) throws Exception {
        return answer((success, failure) -> {
            colletta.call(service, operation, json(header), needsSignIn, null, success, failure);
        });
    }

    /** It is printed too, and so searched for secrets. */
    private static JsonObject answer(BiConsumer<Callback<String>, Callback<String>> start) throws Exception {
        CompletableFuture<String> answer = new CompletableFuture<>();
        start.accept(answer::complete, answer::complete);
        System.err.println(await(answer));
        return JsonParser.parseString(answer.get()).getAsJsonObject();
    }

    private static void failed(String kind, String code, JsonObject failure) {
        equal(kind + " " + code, text(failure, "kind") + " " + text(failure, "code"));
    }

    private static JsonObject object(String... namesAndValues) {
        JsonObject object = new JsonObject();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.addProperty(namesAndValues[i], namesAndValues[i + 1]);
        }
        return object;
    }

    private static String text(JsonObject object, String name) {
        JsonElement member = object.get(name);
        return member == null ? null : member.getAsString();
    }

    private static String json(Object value) {
        return value == null ? null : value.toString();
    }
}
