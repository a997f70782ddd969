package colletta.sdk;

import android.content.Context;
import android.os.Build;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;

/**
 * P-256 keys that never leave the Keystore, and sign once for each check. Losing one can leave the member unable to
 * approve. So where Android allows it, a key outlives a new fingerprint, and takes the screen lock as well.
 */
final class KeystoreSigner implements Signer {
    private static final int ANDROID_7 = 24;
    private static final int ANDROID_11 = 30;
    /** {@code KeyProperties.AUTH_DEVICE_CREDENTIAL} and {@code AUTH_BIOMETRIC_STRONG}. */
    private static final int SCREEN_LOCK_OR_BIOMETRICS = 1 | 2;
    private static final int FOR_EACH_USE = 0;
    /** Marks the alias of a key that takes the screen lock. One from before an update to Android 11 does not. */
    private static final String WITH_SCREEN_LOCK = ".lock";

    private final Context context;
    private final String prefix;

    KeystoreSigner(Context context, String prefix) {
        this.context = context;
        this.prefix = prefix;
    }

    @Override
    public byte[] createKey(String name) throws PhoneException {
        try {
            String algorithm = KeyProperties.KEY_ALGORITHM_EC;
            KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, Keystore.PROVIDER);
            generator.initialize(specification(prefix + name));
            return generator.generateKeyPair().getPublic().getEncoded();
        } catch (GeneralSecurityException | ReflectiveOperationException | RuntimeException cause) {
            throw Keystore.failure(cause);
        }
    }

    @Override
    public byte[] sign(String name, byte[] text, Prompt prompt) throws PhoneException {
        try {
            Key withScreenLock = Keystore.find(prefix + name + WITH_SCREEN_LOCK);
            Key key = withScreenLock == null ? Keystore.require(prefix + name) : withScreenLock;
            Signature signature = Signature.getInstance("SHA256withECDSA");
            signature.initSign((PrivateKey) key);
            new UserCheck(context, prompt, signature, withScreenLock != null).pass();
            signature.update(text);
            return signature.sign();
        } catch (GeneralSecurityException | RuntimeException cause) {
            throw Keystore.failure(cause);
        }
    }

    @Override
    public void deleteKey(String name) {
        Keystore.delete(prefix + name);
        Keystore.delete(prefix + name + WITH_SCREEN_LOCK);
    }

    /** Two of the builder's public methods are newer than android.jar, and so are called by name. */
    private static KeyGenParameterSpec specification(String alias) throws ReflectiveOperationException {
        boolean takesScreenLock = Build.VERSION.SDK_INT >= ANDROID_11;
        String markedAlias = takesScreenLock ? alias + WITH_SCREEN_LOCK : alias;
        KeyGenParameterSpec.Builder builder = new KeyGenParameterSpec.Builder(markedAlias, KeyProperties.PURPOSE_SIGN)
                .setAlgorithmParameterSpec(new ECGenParameterSpec("secp256r1"))
                .setDigests(KeyProperties.DIGEST_SHA256)
                .setUserAuthenticationRequired(true);
        if (Build.VERSION.SDK_INT >= ANDROID_7) {
            builder.getClass().getMethod("setInvalidatedByBiometricEnrollment", boolean.class).invoke(builder, false);
        }
        if (takesScreenLock) {
            builder.getClass().getMethod("setUserAuthenticationParameters", int.class, int.class)
                    .invoke(builder, FOR_EACH_USE, SCREEN_LOCK_OR_BIOMETRICS);
        }
        return builder.build();
    }
}
