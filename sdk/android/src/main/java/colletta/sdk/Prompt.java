package colletta.sdk;

/** One check of the member, which a {@link Vault} or {@link Signer} is to show. */
public final class Prompt {
    private final String reason;
    private final Cancellation cancellation;

    Prompt(String reason, Sending sending) {
        this.reason = reason == null ? "" : reason.trim();
        this.cancellation = sending.cancellation;
    }

    /** What the app tells the member. It may be empty. */
    public String reason() {
        return reason;
    }

    /** Runs when the app cancels the call, on the app's thread, or at once if it has already. */
    public void onCancel(Runnable dismiss) {
        cancellation.whenCancelled(dismiss);
    }
}
