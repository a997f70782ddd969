package colletta.sdk;

/** Puts the fingerprint token behind the fingerprint or face check. It is called off the main thread, and may block. */
public interface Vault {
    /** Fails if {@link #seal} could not work, such as when no fingerprint or face is enrolled. */
    void checkAvailable() throws PhoneException;

    /** Checks the member, and returns a text for the {@link Storage}. What it sealed before need not open again. */
    String seal(String secret, Prompt prompt) throws PhoneException;

    /** Checks the member, and returns the secret. */
    String open(String sealed, Prompt prompt) throws PhoneException;
}
