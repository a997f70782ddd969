package colletta.checks;

import colletta.sdk.PhoneException;
import colletta.sdk.PhoneException.Reason;
import colletta.sdk.Prompt;
import colletta.sdk.Signer;
import colletta.sdk.Vault;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Stands in for the Keystore and the sensor. Its keys are real, and its member passes unless told otherwise. */
public final class StandInPhone implements Vault, Signer {
    public final Map<String, PrivateKey> keys = new ConcurrentHashMap<>();
    /** The reason of each check that was shown. */
    public final List<String> checks = new CopyOnWriteArrayList<>();
    public volatile boolean isEnrolled = true;
    /** Spoils the next check only. */
    public volatile Reason nextFailure;

    private final Map<String, String> secrets = new ConcurrentHashMap<>();

    @Override
    public void checkAvailable() throws PhoneException {
        if (!isEnrolled) {
            throw new PhoneException(Reason.UNAVAILABLE, "No fingerprint is enrolled.");
        }
    }

    @Override
    public String seal(String secret, Prompt prompt) throws PhoneException {
        check(prompt);
        String sealed = UUID.randomUUID().toString();
        secrets.put(sealed, secret);
        return sealed;
    }

    @Override
    public String open(String sealed, Prompt prompt) throws PhoneException {
        check(prompt);
        return secrets.get(sealed);
    }

    @Override
    public byte[] createKey(String name) throws PhoneException {
        checkAvailable();
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair pair = generator.generateKeyPair();
            keys.put(name, pair.getPrivate());
            return pair.getPublic().getEncoded();
        } catch (GeneralSecurityException cause) {
            throw new PhoneException(Reason.UNAVAILABLE, "The key could not be made.", cause);
        }
    }

    @Override
    public byte[] sign(String name, byte[] text, Prompt prompt) throws PhoneException {
        check(prompt);
        try {
            Signature signature = Signature.getInstance("SHA256withECDSA");
            signature.initSign(keys.get(name));
            signature.update(text);
            return signature.sign();
        } catch (GeneralSecurityException cause) {
            throw new PhoneException(Reason.KEY_LOST, "There is no such key.", cause);
        }
    }

    @Override
    public void deleteKey(String name) {
        keys.remove(name);
    }

    private void check(Prompt prompt) throws PhoneException {
        checks.add(prompt.reason());
        Reason failure = nextFailure;
        nextFailure = null;
        if (failure != null) {
            throw new PhoneException(failure, "The check did not pass.");
        }
    }
}
