package android.hardware.biometrics;

import android.content.Context;
import android.content.DialogInterface;
import android.os.CancellationSignal;
import java.security.Signature;
import java.util.concurrent.Executor;
import javax.crypto.Cipher;

/** What the library uses of this class of Android 9, which is newer than android.jar. It is never shipped. */
public class BiometricPrompt {
    public static final int BIOMETRIC_ERROR_CANCELED = 5;
    public static final int BIOMETRIC_ERROR_USER_CANCELED = 10;

    private BiometricPrompt() {}

    public native void authenticate(CryptoObject crypto, CancellationSignal cancel, Executor executor,
            AuthenticationCallback callback);

    public static class Builder {
        public Builder(Context context) {}

        public native Builder setTitle(CharSequence title);

        public native Builder setDescription(CharSequence description);

        public native Builder setNegativeButton(CharSequence text, Executor executor,
                DialogInterface.OnClickListener listener);

        /** Since Android 11. */
        public native Builder setAllowedAuthenticators(int authenticators);

        public native BiometricPrompt build();
    }

    public static final class CryptoObject {
        public CryptoObject(Signature signature) {}

        public CryptoObject(Cipher cipher) {}
    }

    public static class AuthenticationResult {
        private AuthenticationResult() {}
    }

    public abstract static class AuthenticationCallback {
        public native void onAuthenticationError(int errorCode, CharSequence errString);

        public native void onAuthenticationSucceeded(AuthenticationResult result);
    }
}
