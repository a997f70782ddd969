package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import colletta.sdk.PhoneException.Reason;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;

/** Signing in with the fingerprint token, which is stored only as the {@link Vault} has sealed it. */
final class Biometrics {
    /** A suspension is not among these, since an operator can lift one. */
    private static final List<String> ENDS_OF_A_TOKEN =
            Arrays.asList("AUTHENTICATION_FAILURE", "ACTIVATION_REQUIRED", "APP_BLOCKED");

    private final Colletta client;
    private final Vault vault;

    Biometrics(Colletta client, Vault vault) {
        this.client = client;
        this.vault = vault;
    }

    Call.Work enabling(String reason) throws CollettaException {
        String sid = client.session.get(Session.SID);
        Exchange exchange = new Exchange(client, Operation.ENABLE_FINGERPRINT, new JsonObject(), sid);
        return sending -> {
            try {
                // Asking the server voids the last token, so a phone that cannot keep one must not ask.
                vault().checkAvailable();
                String token = Json.requiredText(exchange.reply(sending), "token");
                client.session.put(Session.FINGERPRINT, vault().seal(token, new Prompt(reason, sending)));
            } catch (PhoneException failure) {
                throw failure.forApp();
            }
            return new JsonObject();
        };
    }

    Call.Work login(String user, String reason) throws CollettaException {
        String sealed = client.session.get(Session.FINGERPRINT);
        if (sealed == null) {
            throw new CollettaException(Kind.BIOMETRICS, "Signing in by fingerprint or face is not set up.")
                    .with("BIOMETRICS_NOT_ENABLED", null, null, null);
        }
        return sending -> login(user, sealed, open(sealed, new Prompt(reason, sending)), sending);
    }

    private String open(String sealed, Prompt prompt) throws CollettaException {
        try {
            return vault().open(sealed, prompt);
        } catch (PhoneException failure) {
            if (failure.reason() == Reason.KEY_LOST) {
                client.session.forget(Session.FINGERPRINT, sealed);
            }
            throw failure.forApp();
        }
    }

    private JsonElement login(String user, String sealed, String token, Sending sending) throws CollettaException {
        JsonObject header = new JsonObject();
        header.addProperty("user", user);
        header.addProperty("private:token", token);
        try {
            return new Exchange(client, Operation.LOGIN_FINGERPRINT, header, null).reply(sending);
        } catch (CollettaException error) {
            if (ENDS_OF_A_TOKEN.contains(error.code())) {
                client.session.forget(Session.FINGERPRINT, sealed);
            }
            throw error;
        }
    }

    private Vault vault() throws PhoneException {
        if (vault == null) {
            throw new PhoneException(Reason.UNAVAILABLE, "This client was built without a Vault.");
        }
        return vault;
    }
}
