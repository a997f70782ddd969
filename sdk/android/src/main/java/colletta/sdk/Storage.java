package colletta.sdk;

/**
 * Keeps the secrets, such as {@code instance} and {@code sid}, between launches. Use one for each server, encrypt it,
 * and leave it out of backups. It is called from any thread, but by one at a time.
 */
public interface Storage {
    /** Returns null if there is no such value. */
    String get(String name);

    /** A null value removes it. */
    void put(String name, String value);
}
