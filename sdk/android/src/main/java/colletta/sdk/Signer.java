package colletta.sdk;

/** Holds the keys that sign approvals. It is called off the main thread, and may block. */
public interface Signer {
    /** Makes a P-256 key, and returns its public half as SubjectPublicKeyInfo in DER. */
    byte[] createKey(String name) throws PhoneException;

    /** Checks the member, and signs with ECDSA and SHA-256. The signature is DER, or r and s side by side. */
    byte[] sign(String name, byte[] text, Prompt prompt) throws PhoneException;

    /** Does nothing if there is no such key. */
    void deleteKey(String name);
}
