package colletta.sdk;

import colletta.sdk.Models.Approval;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.UUID;

/**
 * One action on the server. Nothing is sent before {@link #enqueue} or {@link #execute}. The same call may be sent
 * again after a failure, and never acts twice. Set it up on one thread; {@link #cancel} works from any.
 */
public abstract class Call<T> {
    /** The part of a call that blocks. */
    interface Work {
        JsonElement reply(Sending sending) throws CollettaException;
    }

    private final Colletta client;
    private final Operation operation;
    private final Json.Reader<T> reader;
    private final JsonObject fields = new JsonObject();
    private final Cancellation cancellation = new Cancellation();
    private String rid = UUID.randomUUID().toString();
    private Callback<Approval> onApproval;
    /** What a sign-out has taken from the storage, in case that it is sent again. */
    private String endedSid;

    Call(Colletta client, String srv, String op, Json.Reader<T> reader) {
        this(client, new Operation(srv, op), reader);
    }

    Call(Colletta client, Operation operation, Json.Reader<T> reader) {
        this.client = client;
        this.operation = operation;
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
            Work work = start();
            Sending sending = sending();
            client.workers.execute(() -> {
                try {
                    deliver(onSuccess, result(work, sending));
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
        return result(start(), sending());
    }

    /** Stops waiting, for good. It does not undo the action, nor withdraw its approval. */
    public final void cancel() {
        cancellation.cancel();
    }

    @Override
    public final String toString() {
        return operation.toString();
    }

    final void set(String name, Object value) {
        if (value == null) {
            fields.remove(name);
        } else {
            fields.add(name, Json.write(value));
        }
    }

    /** Takes the input and the sign-in of the moment at which the app asks. */
    Work start() throws CollettaException {
        JsonObject header = fields.deepCopy();
        client.lastRead.addUnknownItems(operation, header);
        Work exchange = exchange(header, !operation.signsIn());
        return sending -> {
            JsonElement reply = exchange.reply(sending);
            client.lastRead.note(operation, header, reply);
            return reply;
        };
    }

    final Work exchange(JsonObject header, boolean needsSignIn) throws CollettaException {
        String sid = null;
        if (operation.isLogout()) {
            // The phone is signed out even if the server never hears of it.
            endedSid = endedSid == null ? client.session.get(Session.SID) : endedSid;
            sid = endedSid;
            client.session.forget(Session.SID, sid);
        } else if (needsSignIn) {
            sid = client.approver.sidFor(operation, header);
        }
        return new Exchange(client, operation, header, sid);
    }

    private Sending sending() {
        Callback<Approval> onAsked = onApproval;
        return new Sending(rid, cancellation, onAsked == null ? null : approval -> deliver(onAsked, approval));
    }

    private T result(Work work, Sending sending) throws CollettaException {
        T result = reader.read(work.reply(sending));
        if (result == null) {
            throw CollettaException.unreadable();
        }
        return result;
    }

    private <V> void deliver(Callback<? super V> callback, V value) {
        client.callbacks.execute(() -> {
            if (!cancellation.isCancelled()) {
                callback.accept(value);
            }
        });
    }
}
