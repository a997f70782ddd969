package colletta.sdk;

import android.content.Context;
import android.os.Build;
import android.os.CancellationSignal;
import colletta.sdk.PhoneException.Reason;
import java.security.Signature;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import javax.crypto.Cipher;

/** One fingerprint or face check, which unlocks one cipher or signature. The Keystore enforces it, not this class. */
final class UserCheck {
    interface Screen {
        /** Runs on the main thread, and later ends the check. */
        void show(UserCheck check);
    }

    static final int ANDROID_9 = 28;
    /** As long as an approval lasts. A prompt that never answers must not hold its call for ever. */
    private static final long PATIENCE_MINUTES = 5;
    /** The sensor serves one check at a time. */
    private static final AtomicReference<UserCheck> SHOWING = new AtomicReference<>();

    final Context context;
    final Prompt prompt;
    /** One of these two is null. */
    final Cipher cipher;
    final Signature signature;
    final boolean takesScreenLock;
    final CancellationSignal signal = new CancellationSignal();

    private final CountDownLatch ended = new CountDownLatch(1);
    private PhoneException failure;
    /** Belongs to the main thread. */
    private Runnable onEnd;

    UserCheck(Context context, Prompt prompt, Cipher cipher) {
        this(context, prompt, cipher, null, false);
    }

    UserCheck(Context context, Prompt prompt, Signature signature, boolean takesScreenLock) {
        this(context, prompt, null, signature, takesScreenLock);
    }

    private UserCheck(Context context, Prompt prompt, Cipher cipher, Signature signature, boolean takesScreenLock) {
        this.context = context;
        this.prompt = prompt;
        this.cipher = cipher;
        this.signature = signature;
        this.takesScreenLock = takesScreenLock;
    }

    /** Shows it, and blocks until the member has passed it. */
    void pass() throws PhoneException {
        if (!SHOWING.compareAndSet(null, this)) {
            throw new PhoneException(Reason.UNAVAILABLE, "Another fingerprint or face check is showing.");
        }
        try {
            prompt.onCancel(this::cancel);
            CollettaAndroid.MAIN_THREAD.execute(this::show);
            if (!ended.await(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
                cancel();
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            cancel();
        } finally {
            CollettaAndroid.MAIN_THREAD.execute(this::close);
            SHOWING.set(null);
        }
        if (failure != null) {
            throw failure;
        }
    }

    CharSequence title() {
        return context.getApplicationInfo().loadLabel(context.getPackageManager());
    }

    void whenEnded(Runnable listener) {
        onEnd = listener;
    }

    void succeed() {
        end(null);
    }

    void cancel() {
        end(new PhoneException(Reason.CANCELLED, "The check was cancelled."));
    }

    /** Android's own messages are in the phone's language. */
    void fail(CharSequence message, Throwable cause) {
        String text = message == null ? "The fingerprint or face check failed." : message.toString();
        end(new PhoneException(Reason.UNAVAILABLE, text, cause));
    }

    /** The first outcome counts. */
    private synchronized void end(PhoneException outcome) {
        if (ended.getCount() > 0) {
            failure = outcome;
            ended.countDown();
        }
    }

    private void show() {
        if (ended.getCount() == 0) {
            return;
        }
        try {
            screen().show(this);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError cause) {
            // Such as a permission that the manifest lacks.
            fail(null, cause);
        }
    }

    private void close() {
        if (failure != null) {
            signal.cancel();
        }
        if (onEnd != null) {
            onEnd.run();
        }
    }

    /** The dialog is found by name, so that a build for API 37, which has no FingerprintManager, can leave it out. */
    private static Screen screen() throws ReflectiveOperationException {
        if (Build.VERSION.SDK_INT >= ANDROID_9) {
            return new SystemPrompt();
        }
        return (Screen) Class.forName("colletta.sdk.FingerprintDialog").getDeclaredConstructor().newInstance();
    }
}
