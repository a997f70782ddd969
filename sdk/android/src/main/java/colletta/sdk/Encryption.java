package colletta.sdk;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.Key;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import okio.ByteString;

/** One use of AES-GCM. It takes two steps, since the fingerprint check unlocks a cipher that has been set up. */
final class Encryption {
    private static final String ALGORITHM = "AES/GCM/NoPadding";
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

    final Cipher cipher;
    private final byte[] input;
    /** Null when it decrypts. */
    private final byte[] nonce;

    private Encryption(Cipher cipher, byte[] input, byte[] nonce) {
        this.cipher = cipher;
        this.input = input;
        this.nonce = nonce;
    }

    /** The Keystore insists on choosing the nonce. */
    static Encryption sealing(String secret, Key key) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(ALGORITHM);
        cipher.init(Cipher.ENCRYPT_MODE, key);
        return new Encryption(cipher, secret.getBytes(StandardCharsets.UTF_8), cipher.getIV());
    }

    /** It or {@link #finish} throws {@link AEADBadTagException} for a text that is damaged or of another key. */
    static Encryption opening(String sealed, Key key) throws GeneralSecurityException {
        ByteString bytes = ByteString.decodeBase64(sealed);
        if (bytes == null || bytes.size() < NONCE_BYTES + TAG_BYTES) {
            throw new AEADBadTagException("This is no sealed text.");
        }
        Cipher cipher = Cipher.getInstance(ALGORITHM);
        byte[] nonce = bytes.substring(0, NONCE_BYTES).toByteArray();
        cipher.init(Cipher.DECRYPT_MODE, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce));
        return new Encryption(cipher, bytes.substring(NONCE_BYTES).toByteArray(), null);
    }

    /** Gives the secret, or the nonce and the encrypted secret in base64. */
    String finish() throws GeneralSecurityException {
        byte[] output = cipher.doFinal(input);
        if (nonce == null) {
            return new String(output, StandardCharsets.UTF_8);
        }
        // Twelve bytes need no padding, so the two texts join into one.
        return ByteString.of(nonce).base64() + ByteString.of(output).base64();
    }
}
