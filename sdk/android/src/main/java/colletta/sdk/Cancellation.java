package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Ends a call's requests, pauses and prompts from another thread. */
final class Cancellation {
    private final CountDownLatch cancelled = new CountDownLatch(1);
    private final Set<okhttp3.Call> requests = new HashSet<>();
    private final List<Runnable> listeners = new ArrayList<>();

    synchronized void cancel() {
        cancelled.countDown();
        for (okhttp3.Call request : requests) {
            request.cancel();
        }
        for (Runnable listener : listeners) {
            listener.run();
        }
        listeners.clear();
    }

    synchronized void whenCancelled(Runnable listener) {
        if (isCancelled()) {
            listener.run();
        } else {
            listeners.add(listener);
        }
    }

    boolean isCancelled() {
        return cancelled.getCount() == 0;
    }

    synchronized void watch(okhttp3.Call request) throws CollettaException {
        check();
        requests.add(request);
    }

    synchronized void release(okhttp3.Call request) {
        requests.remove(request);
    }

    void pause(long millis) throws CollettaException {
        try {
            cancelled.await(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
        check();
    }

    void check() throws CollettaException {
        if (isCancelled() || Thread.currentThread().isInterrupted()) {
            throw new CollettaException(Kind.CANCELLED, "The call was cancelled.");
        }
    }
}
