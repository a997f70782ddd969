package colletta.sdk;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;

/** Any call of the envelope, with its header and reply as they are on the wire. */
final class GeneralCall extends Call<JsonObject> {
    private final JsonObject header;
    private final boolean needsSignIn;

    GeneralCall(Colletta client, Operation operation, JsonObject header, boolean needsSignIn) {
        super(client, operation, GeneralCall::object);
        this.header = header == null ? new JsonObject() : header.deepCopy();
        this.needsSignIn = needsSignIn;
    }

    @Override
    Work start() throws CollettaException {
        return exchange(header, needsSignIn);
    }

    private static JsonObject object(JsonElement reply) {
        return reply.isJsonObject() ? reply.getAsJsonObject() : null;
    }
}
