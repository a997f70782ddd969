package colletta.sdk;

import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import java.security.GeneralSecurityException;
import java.security.Key;
import javax.crypto.KeyGenerator;

/** An AES key in the Keystore. */
final class KeystoreSecretKey implements EncryptedFiles.KeySource {
    private final String alias;
    private final boolean needsCheck;

    /** A key that needs the check needs it for each use, and is invalidated when a fingerprint or face is added. */
    KeystoreSecretKey(String alias, boolean needsCheck) {
        this.alias = alias;
        this.needsCheck = needsCheck;
    }

    @Override
    public Key find() throws GeneralSecurityException {
        return Keystore.find(alias);
    }

    /** Replaces the key of that alias. */
    @Override
    public Key create() throws GeneralSecurityException {
        int purposes = KeyProperties.PURPOSE_ENCRYPT | KeyProperties.PURPOSE_DECRYPT;
        KeyGenerator generator = KeyGenerator.getInstance(KeyProperties.KEY_ALGORITHM_AES, Keystore.PROVIDER);
        generator.init(new KeyGenParameterSpec.Builder(alias, purposes)
                .setKeySize(256)
                .setBlockModes(KeyProperties.BLOCK_MODE_GCM)
                .setEncryptionPaddings(KeyProperties.ENCRYPTION_PADDING_NONE)
                .setUserAuthenticationRequired(needsCheck)
                .build());
        return generator.generateKey();
    }
}
