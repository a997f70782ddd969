package colletta.sdk;

import android.security.keystore.KeyPermanentlyInvalidatedException;
import colletta.sdk.PhoneException.Reason;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.UnrecoverableKeyException;
import javax.crypto.AEADBadTagException;

/** Android's Keystore, and what its failures mean. */
final class Keystore {
    static final String PROVIDER = "AndroidKeyStore";

    private Keystore() {}

    /** Returns null if there is no such key, or if it will never work again. */
    static Key find(String alias) throws GeneralSecurityException {
        try {
            return open().getKey(alias, null);
        } catch (UnrecoverableKeyException failure) {
            // Android gives a failure of its service as the cause, and none for a key that it has invalidated.
            if (failure.getCause() != null) {
                throw failure;
            }
            return null;
        }
    }

    static Key require(String alias) throws GeneralSecurityException {
        Key key = find(alias);
        if (key == null) {
            throw new KeyPermanentlyInvalidatedException("The Keystore has no such key.");
        }
        return key;
    }

    /** A key that stays behind does no harm, since nothing names it any more. */
    static boolean delete(String alias) {
        try {
            open().deleteEntry(alias);
            return true;
        } catch (GeneralSecurityException | RuntimeException failure) {
            return false;
        }
    }

    /** The Keystore also fails with unchecked exceptions, such as {@code ProviderException}. */
    static PhoneException failure(Exception cause) {
        if (cause instanceof KeyPermanentlyInvalidatedException || cause instanceof AEADBadTagException) {
            return new PhoneException(Reason.KEY_LOST, "This phone no longer has the key. Set it up anew.", cause);
        }
        String message = "The phone's key could not be used. It needs a screen lock, and a fingerprint or face.";
        return new PhoneException(Reason.UNAVAILABLE, message, cause);
    }

    private static KeyStore open() throws GeneralSecurityException {
        KeyStore store = KeyStore.getInstance(PROVIDER);
        try {
            store.load(null);
        } catch (IOException cause) {
            throw new KeyStoreException(cause);
        }
        return store;
    }
}
