package colletta.sdk;

import colletta.sdk.CollettaException.Kind;

/** The instance and the sid, in the app's storage. */
final class Session {
    static final String INSTANCE = "instance";
    static final String SID = "sid";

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

    synchronized void put(String name, String value) throws CollettaException {
        try {
            storage.put(name, value);
        } catch (RuntimeException cause) {
            throw new CollettaException(Kind.STORAGE_FAILED, "The sign-in could not be saved.", cause);
        }
    }

    /** A late reply about an old value must not remove a new one. */
    synchronized void forget(String name, String value) throws CollettaException {
        if (value != null && value.equals(get(name))) {
            put(name, null);
        }
    }
}
