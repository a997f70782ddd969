package colletta.sdk;

import android.content.Context;
import java.security.GeneralSecurityException;

/** Seals with a key that the Keystore unlocks only for a fingerprint or face. */
final class KeystoreVault implements Vault {
    private final Context context;
    private final String alias;

    KeystoreVault(Context context, String alias) {
        this.context = context;
        this.alias = alias;
    }

    /** Every version of Android refuses to make such a key unless something is enrolled that can unlock it. */
    @Override
    public void checkAvailable() throws PhoneException {
        String trial = alias + ".trial";
        try {
            new KeystoreSecretKey(trial, true).create();
        } catch (GeneralSecurityException | RuntimeException cause) {
            throw Keystore.failure(cause);
        }
        Keystore.delete(trial);
    }

    @Override
    public String seal(String secret, Prompt prompt) throws PhoneException {
        try {
            return afterCheck(Encryption.sealing(secret, new KeystoreSecretKey(alias, true).create()), prompt);
        } catch (GeneralSecurityException | RuntimeException cause) {
            throw Keystore.failure(cause);
        }
    }

    @Override
    public String open(String sealed, Prompt prompt) throws PhoneException {
        try {
            return afterCheck(Encryption.opening(sealed, Keystore.require(alias)), prompt);
        } catch (GeneralSecurityException | RuntimeException cause) {
            throw Keystore.failure(cause);
        }
    }

    private String afterCheck(Encryption encryption, Prompt prompt) throws GeneralSecurityException, PhoneException {
        new UserCheck(context, prompt, encryption.cipher).pass();
        return encryption.finish();
    }
}
