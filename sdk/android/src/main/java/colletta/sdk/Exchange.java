package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.Approval;
import colletta.sdk.Models.ApprovalState;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;

/** One request of the envelope. It keeps the stored secrets in step with the reply. */
final class Exchange implements Call.Work {
    private static final int WAIT_SECONDS = 50;
    /** Keeps a poll that is answered at once from spinning. */
    private static final long POLL_PAUSE_MILLIS = 250;

    private final Colletta client;
    private final Operation operation;
    private final JsonObject header;
    private final String sid;
    private final String instance;

    /** {@code sid} is a sign-in, a paired device's token, or null. */
    Exchange(Colletta client, Operation operation, JsonObject header, String sid) throws CollettaException {
        this.client = client;
        this.operation = operation;
        this.header = header.deepCopy();
        this.sid = sid;
        instance = operation.isLogin() ? client.session.get(Session.INSTANCE) : null;
        if (instance != null) {
            this.header.addProperty(Session.INSTANCE, instance);
        }
    }

    /** Waits for an approval's outcome, and gives the output of the call that it held back. */
    static Call.Work outcomeOf(Colletta client, Approval approval) throws CollettaException {
        // An approval with a key is read by that alone, and a sign-in that has ended would be refused.
        String sid = approval.key == null ? client.approver.sidFor(Operation.GET_APPROVAL, new JsonObject()) : null;
        Exchange poll = poll(client, approval.id, approval.key, sid);
        return poll::repeatUntilDecided;
    }

    private static Exchange poll(Colletta client, String id, String key, String sid) throws CollettaException {
        JsonObject header = new JsonObject();
        header.addProperty("id", id);
        header.addProperty("key", key);
        header.addProperty("wait", WAIT_SECONDS);
        return new Exchange(client, Operation.GET_APPROVAL, header, sid);
    }

    @Override
    public JsonElement reply(Sending sending) throws CollettaException {
        JsonElement reply;
        try {
            reply = send(sending);
        } catch (CollettaException error) {
            reply = recover(error, sending);
        }
        keepSecrets(reply);
        if (hasRemovedADevice(reply)) {
            client.approver.forgetIfRemoved(sending);
        }
        return reply;
    }

    private JsonElement send(Sending sending) throws CollettaException {
        try {
            JsonElement reply = client.transport.send(operation, header, sid, sending);
            if (operation.takesDeviceToken()) {
                client.approver.noteAnswer(sid, false);
            }
            return reply;
        } catch (CollettaException error) {
            if ("SESSION_EXPIRED".equals(error.code())) {
                client.session.forget(Session.SID, sid);
                client.approver.noteAnswer(sid, true);
            } else if ("ACTIVATION_REQUIRED".equals(error.code())) {
                client.session.forgetInstance(instance);
            }
            throw error;
        }
    }

    private JsonElement recover(CollettaException error, Sending sending) throws CollettaException {
        if (error.kind() == Kind.APPROVAL_REQUIRED && sending.onAsked != null) {
            if (error.approval().state == ApprovalState.PENDING) {
                sending.onAsked.accept(error.approval());
            }
            return poll(client, error.approval().id, error.approval().key, sid).repeatUntilDecided(sending);
        } else if (operation.isLogout() && "SESSION_EXPIRED".equals(error.code())) {
            // This is also what a repeat meets when the first reply was lost.
            return new JsonObject();
        }
        throw error;
    }

    private JsonElement repeatUntilDecided(Sending sending) throws CollettaException {
        while (true) {
            Approval latest = Json.read(reply(sending), Approval.class);
            if (latest == null || latest.state == ApprovalState.UNKNOWN) {
                throw CollettaException.unreadable();
            } else if (latest.renewedAs != null) {
                // The old key does not open the renewal.
                String reader = client.approver.sidFor(Operation.GET_APPROVAL, new JsonObject());
                return poll(client, latest.renewedAs, null, reader).repeatUntilDecided(sending);
            } else if (latest.state == ApprovalState.ACCEPTED) {
                return latest.result == null ? new JsonObject() : latest.result;
            } else if (latest.state != ApprovalState.PENDING) {
                String message = latest.error == null ? "It was not approved." : latest.error;
                String code = latest.errorCode == null ? null : latest.errorCode.name();
                throw new CollettaException(Kind.NOT_APPROVED, message).with(code, null, null, latest);
            }
            sending.cancellation.pause(POLL_PAUSE_MILLIS);
        }
    }

    private boolean hasRemovedADevice(JsonElement reply) {
        return operation.is(Operation.REMOVE_DEVICE)
                || "RemoveDevice".equals(Json.text(reply, "operation")) && "accepted".equals(Json.text(reply, "state"));
    }

    private void keepSecrets(JsonElement reply) throws CollettaException {
        if (operation.is(Operation.ACTIVATE_USER)) {
            client.session.activate(Json.requiredText(reply, Session.INSTANCE));
        } else if (operation.isLogin()) {
            client.session.put(Session.SID, Json.requiredText(reply, Session.SID));
        } else if (operation.voidsFingerprintToken()) {
            client.session.forget(Session.FINGERPRINT);
        } else if ("ActivateApp".equals(Json.text(reply, "operation"))) {
            // The reply is an activation's approval, which holds the instance once it is accepted.
            String approved = Json.text(Json.member(reply, "result"), Session.INSTANCE);
            if (approved != null) {
                client.session.activate(approved);
            }
        }
    }
}
