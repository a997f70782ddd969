package colletta.sdk;

import colletta.sdk.CollettaException.Kind;

/** Why a {@link Vault} or {@link Signer} gave nothing. The app sees it as a {@link CollettaException}. */
public final class PhoneException extends Exception {
    public enum Reason {
        /** The member dismissed the check, or the app cancelled the call. */
        CANCELLED,
        /** It did not work this time, such as after too many wrong fingers. */
        UNAVAILABLE,
        /** The key will never work again, so the library forgets what depends on it. */
        KEY_LOST
    }

    private static final long serialVersionUID = 1;

    private final Reason reason;

    public PhoneException(Reason reason, String message) {
        this(reason, message, null);
    }

    public PhoneException(Reason reason, String message, Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    CollettaException forApp() {
        if (reason == Reason.CANCELLED) {
            return new CollettaException(Kind.CANCELLED, getMessage(), getCause());
        }
        String code = reason == Reason.KEY_LOST ? "KEY_LOST" : "BIOMETRICS_UNAVAILABLE";
        return new CollettaException(Kind.BIOMETRICS, getMessage(), getCause()).with(code, null, null, null);
    }
}
