package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Ends a call's requests and pauses from another thread. */
final class Cancellation {
    private final CountDownLatch cancelled = new CountDownLatch(1);
    private final Set<okhttp3.Call> requests = new HashSet<>();

    synchronized void cancel() {
        cancelled.countDown();
        for (okhttp3.Call request : requests) {
            request.cancel();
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
