package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.AppActivation;
import colletta.sdk.Models.Approval;
import colletta.sdk.Models.ApprovalState;
import colletta.sdk.Models.SignedIn;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.UUID;

/**
 * One action on the server. Nothing is sent before {@link #enqueue} or {@link #execute}. The same call may be sent
 * again after a failure, and never acts twice. Set it up on one thread; {@link #cancel} works from any.
 */
public abstract class Call<T> {
    private static final int WAIT_SECONDS = 50;
    /** Keeps a poll that is answered at once from spinning. */
    private static final long POLL_PAUSE_MILLIS = 250;

    private final Colletta client;
    private final String srv;
    private final String op;
    private final Json.Reader<T> reader;
    private final JsonObject fields = new JsonObject();
    private final Cancellation cancellation = new Cancellation();
    private String rid = UUID.randomUUID().toString();
    private Callback<Approval> onApproval;
    /** What a sign-out has taken from the storage, in case that it is sent again. */
    private String endedSid;

    Call(Colletta client, String srv, String op, Json.Reader<T> reader) {
        this.client = client;
        this.srv = srv;
        this.op = op;
        this.reader = reader;
    }

    /** Replaces the random idempotency key, so that an app can repeat the call after a restart. */
    public final Call<T> rid(String key) {
        rid = key;
        return this;
    }

    /** Waits for an approval instead of failing. The callback can tell the member to look at their device. */
    public final Call<T> waitForApproval(Callback<Approval> onAsked) {
        onApproval = onAsked;
        return this;
    }

    /** Sends it in the background. Unless it is cancelled, exactly one callback runs, on the client's executor. */
    public final Call<T> enqueue(Callback<? super T> onSuccess, Callback<? super CollettaException> onError) {
        try {
            Run run = new Run();
            client.workers.execute(() -> {
                try {
                    deliver(onSuccess, run.result());
                } catch (CollettaException error) {
                    deliver(onError, error);
                }
            });
        } catch (CollettaException error) {
            deliver(onError, error);
        }
        return this;
    }

    /** Sends it and blocks, so it is not for the main thread. */
    public final T execute() throws CollettaException {
        return new Run().result();
    }

    /** Stops waiting, for good. It does not undo the action, nor withdraw its approval. */
    public final void cancel() {
        cancellation.cancel();
    }

    @Override
    public final String toString() {
        return srv + "." + op;
    }

    final void set(String name, Object value) {
        if (value == null) {
            fields.remove(name);
        } else {
            fields.add(name, Json.write(value));
        }
    }

    private <V> void deliver(Callback<? super V> callback, V value) {
        client.callbacks.execute(() -> {
            if (!cancellation.isCancelled()) {
                callback.accept(value);
            }
        });
    }

    /** One sending, with the input and the sign-in of the moment at which the app asked for it. */
    private final class Run {
        private final Session session = client.session;
        private final JsonObject header = fields.deepCopy();
        private final String key = rid;
        private final Callback<Approval> onAsked = onApproval;
        private String instance;
        private String sid;

        Run() throws CollettaException {
            switch (op) {
                case "registerUser":
                case "activateUser":
                    break;
                case "login":
                case "loginFingerprint":
                    instance = session.get(Session.INSTANCE);
                    header.addProperty(Session.INSTANCE, instance);
                    break;
                case "logout":
                    // The phone is signed out even if the server never hears of it.
                    endedSid = endedSid == null ? session.get(Session.SID) : endedSid;
                    sid = endedSid;
                    session.forget(Session.SID, sid);
                    break;
                default:
                    sid = session.get(Session.SID);
            }
        }

        T result() throws CollettaException {
            T result = reader.read(reply());
            if (result == null) {
                throw CollettaException.unreadable();
            } else if (result instanceof AppActivation) {
                session.put(Session.SID, null);
                session.put(Session.INSTANCE, ((AppActivation) result).instance);
            } else if (result instanceof SignedIn) {
                session.put(Session.SID, ((SignedIn) result).sid);
            }
            return result;
        }

        private JsonElement reply() throws CollettaException {
            try {
                return send(srv, op, header);
            } catch (CollettaException error) {
                if (error.kind() == Kind.APPROVAL_REQUIRED && onAsked != null) {
                    return approved(error.approval());
                } else if (op.equals("logout") && "SESSION_EXPIRED".equals(error.code())) {
                    // This is also what a repeat meets when the first reply was lost.
                    return new JsonObject();
                }
                throw error;
            }
        }

        private JsonElement approved(Approval asked) throws CollettaException {
            if (asked.state == ApprovalState.PENDING) {
                deliver(onAsked, asked);
            }
            JsonObject poll = new JsonObject();
            poll.addProperty("id", asked.id);
            poll.addProperty("key", asked.key);
            poll.addProperty("wait", WAIT_SECONDS);
            while (true) {
                Approval latest = Json.read(send("COMMON", "getApproval", poll), Approval.class);
                if (latest == null || latest.state == ApprovalState.UNKNOWN) {
                    throw CollettaException.unreadable();
                } else if (latest.state == ApprovalState.ACCEPTED) {
                    return latest.result == null ? new JsonObject() : latest.result;
                } else if (latest.state != ApprovalState.PENDING) {
                    String message = latest.error == null ? "It was not approved." : latest.error;
                    String code = latest.errorCode == null ? null : latest.errorCode.name();
                    throw new CollettaException(Kind.NOT_APPROVED, message).with(code, null, null, latest);
                }
                cancellation.pause(POLL_PAUSE_MILLIS);
            }
        }

        private JsonElement send(String service, String operation, JsonObject input) throws CollettaException {
            try {
                return client.transport.send(service, operation, input, sid, key, cancellation);
            } catch (CollettaException error) {
                if ("SESSION_EXPIRED".equals(error.code())) {
                    session.forget(Session.SID, sid);
                } else if ("ACTIVATION_REQUIRED".equals(error.code())) {
                    session.forget(Session.INSTANCE, instance);
                }
                throw error;
            }
        }
    }
}
