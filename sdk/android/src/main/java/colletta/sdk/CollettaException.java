package colletta.sdk;

import colletta.sdk.Models.Approval;

/** Why a call gave no result. It holds no PIN or token that was sent. */
public final class CollettaException extends Exception {
    public enum Kind {
        /** The server said no, in the phone's language if it has that. Or the library did, in English. */
        REFUSED,
        /** Nothing was done yet, and the call was not set to wait. */
        APPROVAL_REQUIRED,
        /** The approval was declined, expired or failed. */
        NOT_APPROVED,
        /** No reply arrived. The server may have acted. */
        NO_NETWORK,
        /** The server, or a gateway before it, answered that it has failed. It may have acted. */
        SERVER_DOWN,
        /** Something answered, but not as this library expects. The server may have acted. */
        UNREADABLE_REPLY,
        /** The {@link Storage} threw the cause. The server may have acted. */
        STORAGE_FAILED,
        /** The member dismissed a check, or {@link Call#execute} was cancelled. The server may have acted. */
        CANCELLED,
        /** The fingerprint or face check, or the key behind it, could not be used. */
        BIOMETRICS
    }

    private static final long serialVersionUID = 1;

    private final Kind kind;
    private String code;
    private String field;
    private Long retryAfterSeconds;
    private Integer status;
    private transient Approval approval;

    CollettaException(Kind kind, String message) {
        this(kind, message, null);
    }

    CollettaException(Kind kind, String message, Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    static CollettaException unreadable() {
        return new CollettaException(Kind.UNREADABLE_REPLY, "The server's reply could not be read.");
    }

    static CollettaException refused(String code, String field, String message) {
        return new CollettaException(Kind.REFUSED, message).with(code, field, null, null);
    }

    static CollettaException ofStatus(Kind kind, int status, String message) {
        CollettaException error = new CollettaException(kind, message);
        error.status = status;
        return error;
    }

    CollettaException with(String code, String field, Long retryAfterSeconds, Approval approval) {
        this.code = code;
        this.field = field;
        this.retryAfterSeconds = retryAfterSeconds;
        this.approval = approval;
        return this;
    }

    public Kind kind() {
        return kind;
    }

    /** The server's code, such as {@code INVALID_INPUT} or {@code SESSION_EXPIRED}, or null. */
    public String code() {
        return code;
    }

    /** The input at fault by its name in the envelope, such as {@code label} or {@code private:pwd}, or null. */
    public String field() {
        return field;
    }

    /** Null unless the server named a time. */
    public Long retryAfterSeconds() {
        return retryAfterSeconds;
    }

    /** The HTTP status, where that was the failure, or null. */
    public Integer status() {
        return status;
    }

    /** Set for {@code APPROVAL_REQUIRED} and {@code NOT_APPROVED}. */
    public Approval approval() {
        return approval;
    }

    @Override
    public String toString() {
        return "CollettaException " + kind + (code == null ? "" : " " + code) + ": " + getMessage();
    }
}
