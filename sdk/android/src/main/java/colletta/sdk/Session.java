package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;

/** The secrets, in the app's storage. */
final class Session {
    static final String INSTANCE = "instance";
    static final String SID = "sid";
    /** The fingerprint token, sealed by the {@link Vault}. */
    static final String FINGERPRINT = "fingerprint";
    /** The paired device's id, its token and its key's name. */
    static final String DEVICE = "device";
    /** There while the server refuses that token. */
    static final String REFUSED_DEVICE = "refusedDevice";
    /** A pairing that the server has not yet answered. */
    static final String PAIRING = "pairing";

    private final Storage storage;

    Session(Storage storage) {
        this.storage = storage;
    }

    synchronized boolean has(String name) {
        return storage.get(name) != null;
    }

    synchronized String get(String name) throws CollettaException {
        try {
            return storage.get(name);
        } catch (RuntimeException cause) {
            throw new CollettaException(Kind.STORAGE_FAILED, "The sign-in could not be loaded.", cause);
        }
    }

    /** Gives JSON's null if there is no such value. */
    JsonElement record(String name) throws CollettaException {
        String text = get(name);
        return text == null ? JsonNull.INSTANCE : Json.parse(text);
    }

    synchronized void put(String name, String value) throws CollettaException {
        try {
            storage.put(name, value);
        } catch (RuntimeException cause) {
            throw new CollettaException(Kind.STORAGE_FAILED, "The sign-in could not be saved.", cause);
        }
    }

    /** The new instance may be another member's, so what belonged to the old one goes. */
    synchronized void activate(String instance) throws CollettaException {
        if (!instance.equals(get(INSTANCE))) {
            forget(SID);
            forget(FINGERPRINT);
            put(INSTANCE, instance);
        }
    }

    /** Takes over secrets that the app kept elsewhere, unless it has been activated since. */
    synchronized void adopt(String instance, String sid) throws CollettaException {
        if (get(INSTANCE) == null) {
            put(SID, sid);
            put(INSTANCE, instance);
        }
    }

    synchronized void forgetInstance(String instance) throws CollettaException {
        if (instance != null && instance.equals(get(INSTANCE))) {
            forget(FINGERPRINT);
            put(INSTANCE, null);
        }
    }

    synchronized void forget(String name) throws CollettaException {
        forget(name, get(name));
    }

    /** A late reply about an old value must not remove a new one. */
    synchronized void forget(String name, String value) throws CollettaException {
        if (value != null && value.equals(get(name))) {
            put(name, null);
        }
    }
}
