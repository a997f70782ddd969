package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.Approval;
import colletta.sdk.Models.Decision;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Locale;
import java.util.UUID;

/** The library in JSON text, for a connector that passes calls on from a web view. No stored secret gets out. */
final class Connector {
    private final Colletta client;

    Connector(Colletta client) {
        this.client = client;
    }

    Call<String> perform(String action, String argumentsJson, Callback<String> success, Callback<String> failure) {
        LocalCall.Start start = () -> action(String.valueOf(action), object(argumentsJson, "arguments"));
        return new LocalCall<>(client, action, Connector::withoutSecrets, start)
                .enqueue(success, error -> failure.accept(describe(error, null)));
    }

    Call<String> call(Operation operation, String headerJson, boolean needsSignIn, String rid,
            Callback<String> success, Callback<String> failure) {
        String key = rid == null ? UUID.randomUUID().toString() : rid;
        LocalCall.Start start = () -> {
            return new GeneralCall(client, operation, object(headerJson, "header"), needsSignIn).start();
        };
        Json.Reader<String> reader = reply -> {
            if (operation.is(Operation.PAIR_DEVICE)) {
                remove("token", reply);
            }
            return withoutSecrets(reply);
        };
        return new LocalCall<>(client, operation.op, reader, start)
                .rid(key)
                .enqueue(success, error -> failure.accept(describe(error, key)));
    }

    private Call.Work action(String action, JsonObject arguments) throws CollettaException {
        String reason = Json.text(arguments, "reason");
        switch (action) {
            case "isActivated":
                return sending -> value(isStored(Session.INSTANCE));
            case "isSignedIn":
                return sending -> value(isStored(Session.SID));
            case "isPaired":
                return sending -> value(isStored(Session.DEVICE) && !isStored(Session.REFUSED_DEVICE));
            case "hasBiometrics":
                return sending -> value(isStored(Session.FINGERPRINT));
            case "adopt":
                client.session.adopt(required(arguments, Session.INSTANCE), Json.text(arguments, Session.SID));
                return sending -> new JsonObject();
            case "waitForApproval":
                return client.waitForApproval(approval(arguments)).start();
            case "enableBiometrics":
                return client.enableBiometrics(reason).start();
            case "loginWithBiometrics":
                return client.loginWithBiometrics(required(arguments, "user"), reason).start();
            case "pair":
                return client.pair(required(arguments, "link"), required(arguments, "name")).start();
            case "pendingApprovals":
                Long wait = Json.read(Json.member(arguments, "wait"), Long.class);
                return client.pendingApprovals(wait == null ? 0 : wait).start();
            case "decide":
                Approval shown = approval(arguments);
                shown.statement = required(Json.member(arguments, "approval"), "statement");
                JsonElement decision = Json.member(arguments, "decision");
                return client.decide(shown, Json.read(decision, Decision.class), reason).start();
            default:
                throw CollettaException.refused("UNKNOWN_OPERATION", null, "There is no such action.");
        }
    }

    private boolean isStored(String name) throws CollettaException {
        return client.session.get(name) != null;
    }

    private static JsonObject object(String json, String name) throws CollettaException {
        JsonElement parsed = json == null ? new JsonObject() : Json.parse(json);
        if (!parsed.isJsonObject()) {
            throw CollettaException.refused("INVALID_INPUT", name, "Expected a JSON object.");
        }
        return parsed.getAsJsonObject();
    }

    private static String required(JsonElement arguments, String name) throws CollettaException {
        String text = Json.text(arguments, name);
        if (text == null) {
            throw CollettaException.refused("INVALID_INPUT", name, "Expected a text.");
        }
        return text;
    }

    private static Approval approval(JsonObject arguments) throws CollettaException {
        JsonElement given = Json.member(arguments, "approval");
        Approval approval = new Approval();
        approval.id = Json.text(given, "id");
        approval.key = Json.text(given, "key");
        if (approval.id == null) {
            throw CollettaException.refused("INVALID_INPUT", "approval", "Expected an approval.");
        }
        return approval;
    }

    private static JsonObject value(boolean value) {
        JsonObject reply = new JsonObject();
        reply.addProperty("value", value);
        return reply;
    }

    private static String withoutSecrets(JsonElement reply) {
        remove(Session.INSTANCE, reply);
        remove(Session.SID, reply);
        remove(Session.INSTANCE, Json.member(reply, "result"));
        return reply.toString();
    }

    private static void remove(String name, JsonElement json) {
        if (json.isJsonObject()) {
            json.getAsJsonObject().remove(name);
        }
    }

    private static String describe(CollettaException error, String rid) {
        JsonElement approval = Json.write(error.approval());
        remove("result", approval);
        JsonObject failure = new JsonObject();
        add(failure, "kind", kind(error.kind()));
        add(failure, "code", error.kind() == Kind.NOT_APPROVED ? codeOfOutcome(approval) : error.code());
        add(failure, "message", error.getMessage());
        add(failure, "field", error.field());
        add(failure, "approval", approval);
        add(failure, "rid", rid);
        add(failure, "retryAfterSeconds", error.retryAfterSeconds());
        add(failure, "status", error.status());
        return failure.toString();
    }

    private static void add(JsonObject object, String name, Object value) {
        JsonElement json = Json.write(value);
        if (!json.isJsonNull()) {
            object.add(name, json);
        }
    }

    private static String codeOfOutcome(JsonElement approval) {
        String code = Json.text(approval, "errorCode");
        return (code == null ? "approval_" + Json.text(approval, "state") : code).toUpperCase(Locale.ROOT);
    }

    /** By the names of the JavaScript SDK. */
    private static String kind(Kind kind) {
        switch (kind) {
            case APPROVAL_REQUIRED:
                return "approval";
            case NO_NETWORK:
                return "network";
            case SERVER_DOWN:
                return "server";
            case UNREADABLE_REPLY:
                return "unreadable";
            case STORAGE_FAILED:
                return "storage";
            case BIOMETRICS:
                return "biometrics";
            case CANCELLED:
                return "cancelled";
            default:
                return "refused";
        }
    }
}
