package colletta.sdk;

import colletta.sdk.Models.Approval;
import colletta.sdk.Models.Decision;
import colletta.sdk.PhoneException.Reason;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import okhttp3.HttpUrl;
import okio.ByteString;

/**
 * The app as a paired device. A member whose only device has lost its key needs an operator to approve anything again,
 * so a key is deleted only when it is certain to be of no more use.
 */
final class Approver {
    private final Colletta client;
    private final Session session;
    private final HttpUrl server;
    private final Signer signer;
    /** Held through a whole pairing, so that a second one cannot delete the first one's key. */
    private final Object pairingLock = new Object();

    Approver(Colletta client, HttpUrl server, Signer signer) {
        this.client = client;
        this.session = client.session;
        this.server = server;
        this.signer = signer;
    }

    /** The sign-in, or else the device's token where that stands in for one. */
    String sidFor(Operation operation, JsonObject header) throws CollettaException {
        String sid = session.get(Session.SID);
        if (sid != null || !operation.takesDeviceToken() || Json.text(header, "key") != null) {
            return sid;
        }
        return Json.text(session.record(Session.DEVICE), "token");
    }

    /** The server refuses a revoked device and a suspended member's alike, and a suspension can be lifted. */
    void noteAnswer(String sid, boolean isRefused) throws CollettaException {
        synchronized (session) {
            if (sid == null || !sid.equals(Json.text(session.record(Session.DEVICE), "token"))) {
                return;
            }
            if (isRefused) {
                session.put(Session.REFUSED_DEVICE, "true");
            } else {
                session.forget(Session.REFUSED_DEVICE);
            }
        }
    }

    /** After the member has removed a device. An approval does not say which, so the server is asked about this one. */
    void forgetIfRemoved(Sending sending) throws CollettaException {
        JsonElement device = session.record(Session.DEVICE);
        if (device.isJsonNull()) {
            return;
        }
        try {
            new Exchange(client, Operation.LIST_DEVICES, new JsonObject(), Json.text(device, "token")).reply(sending);
        } catch (CollettaException error) {
            if ("SESSION_EXPIRED".equals(error.code())) {
                forget(device);
            }
        }
    }

    Call.Work pairing(String link, String name) throws CollettaException {
        String token = tokenIn(link == null ? "" : link.trim());
        return sending -> {
            synchronized (pairingLock) {
                return pair(attemptWith(token, sending), name, sending);
            }
        };
    }

    Call.Work pendingApprovals(long waitSeconds) throws CollettaException {
        JsonObject header = new JsonObject();
        if (waitSeconds > 0) {
            header.addProperty("wait", waitSeconds);
        }
        return new Exchange(client, Operation.LIST_PENDING_APPROVALS, header, Json.text(device(), "token"));
    }

    /** Each signature differs, so one that is sent again must be the first one. */
    LocalCall.Start decision(Approval shown, Decision decision, String reason) {
        JsonObject header = new JsonObject();
        header.addProperty("id", shown.id);
        header.add("decision", Json.write(decision));
        String text = shown.statement + "\n" + Json.text(header, "decision");
        return () -> {
            if (decision != Decision.ACCEPT && decision != Decision.DECLINE) {
                throw CollettaException.refused("INVALID_INPUT", "decision", "Expected accept or decline.");
            }
            JsonElement device = device();
            return sending -> {
                synchronized (header) {
                    if (!header.has("signature")) {
                        header.addProperty("signature", sign(text, device, new Prompt(reason, sending)));
                        header.addProperty("device", Json.text(device, "id"));
                    }
                }
                return new Exchange(client, Operation.DECIDE_APPROVAL, header, Json.text(device, "token"))
                        .reply(sending);
            };
        };
    }

    private String tokenIn(String link) throws CollettaException {
        if (link.matches("[\\w-]+")) {
            return link;
        }
        HttpUrl url = HttpUrl.parse(link);
        String token = url == null ? null : url.queryParameter("payload");
        if (token == null) {
            throw CollettaException.refused("INVALID_LINK", "link", "This is not a pairing link.");
        } else if (!server.resolve("/").equals(url.resolve("/"))) {
            throw CollettaException.refused("INVALID_LINK", "link", "This link is for another server.");
        }
        return token;
    }

    /**
     * The server may have paired the key although its reply was lost. So the key and the rid are stored first, and the
     * same link uses them again, even after a restart.
     */
    private JsonElement attemptWith(String token, Sending sending) throws CollettaException {
        JsonElement earlier = session.record(Session.PAIRING);
        if (token.equals(Json.text(earlier, "token"))) {
            return earlier;
        }
        refuseAnotherMembers(token, sending);
        abandon(earlier);
        String key = UUID.randomUUID().toString();
        JsonObject attempt = new JsonObject();
        attempt.addProperty("token", token);
        attempt.addProperty("rid", UUID.randomUUID().toString());
        attempt.addProperty("key", key);
        try {
            attempt.addProperty("publicKey", base64Url(signer().createKey(key)));
        } catch (PhoneException failure) {
            throw failure.forApp();
        }
        session.put(Session.PAIRING, attempt.toString());
        return attempt;
    }

    /** Pairing replaces the app's key. It is sent as a guest, so that a repeat finds its reply whoever is signed in. */
    private void refuseAnotherMembers(String token, Sending sending) throws CollettaException {
        String sid = session.get(Session.SID);
        if (sid == null) {
            return;
        }
        JsonObject header = new JsonObject();
        header.addProperty("private:token", token);
        new Exchange(client, Operation.GET_PAIRING_OFFER, header, sid).reply(sending);
    }

    private JsonElement pair(JsonElement attempt, String name, Sending sending) throws CollettaException {
        JsonObject header = new JsonObject();
        header.addProperty("private:token", Json.text(attempt, "token"));
        header.addProperty("publicKey", Json.text(attempt, "publicKey"));
        header.addProperty("name", name);
        Sending repeatable = new Sending(Json.text(attempt, "rid"), sending.cancellation, null);
        JsonElement reply;
        try {
            reply = new Exchange(client, Operation.PAIR_DEVICE, header, null).reply(repeatable);
        } catch (CollettaException error) {
            if ("INVALID_LINK".equals(error.code())) {
                abandon(attempt);
            }
            throw error;
        }

        JsonObject device = new JsonObject();
        device.addProperty("id", Json.requiredText(reply, "id"));
        device.addProperty("token", Json.requiredText(reply, "token"));
        device.addProperty("key", Json.text(attempt, "key"));
        replaceDevice(device);
        reply.getAsJsonObject().remove("token");
        return reply;
    }

    private void replaceDevice(JsonObject device) throws CollettaException {
        synchronized (session) {
            JsonElement old = session.record(Session.DEVICE);
            session.put(Session.DEVICE, device.toString());
            session.forget(Session.REFUSED_DEVICE);
            abandon(session.record(Session.PAIRING));
            deleteKeyOf(old);
        }
    }

    private void forget(JsonElement device) throws CollettaException {
        session.forget(Session.DEVICE, device.toString());
        deleteKeyOf(device);
    }

    private void abandon(JsonElement attempt) throws CollettaException {
        session.forget(Session.PAIRING);
        deleteKeyOf(attempt);
    }

    /** Never the key of the device that is paired now. */
    private void deleteKeyOf(JsonElement record) throws CollettaException {
        String key = Json.text(record, "key");
        if (signer != null && key != null && !key.equals(Json.text(session.record(Session.DEVICE), "key"))) {
            signer.deleteKey(key);
        }
    }

    private String sign(String text, JsonElement device, Prompt prompt) throws CollettaException {
        try {
            return base64Url(signer().sign(Json.text(device, "key"), text.getBytes(StandardCharsets.UTF_8), prompt));
        } catch (PhoneException failure) {
            if (failure.reason() == Reason.KEY_LOST) {
                forget(device);
            }
            throw failure.forApp();
        }
    }

    private JsonElement device() throws CollettaException {
        JsonElement device = session.record(Session.DEVICE);
        if (device.isJsonNull()) {
            throw CollettaException.refused("DEVICE_REQUIRED", null, "This app is not paired.");
        }
        return device;
    }

    private Signer signer() throws PhoneException {
        if (signer == null) {
            throw new PhoneException(Reason.UNAVAILABLE, "This client was built without a Signer.");
        }
        return signer;
    }

    private static String base64Url(byte[] bytes) {
        return ByteString.of(bytes).base64Url().replace("=", "");
    }
}
