package colletta.sdk;

import android.hardware.biometrics.BiometricPrompt;
import java.util.concurrent.Executor;

/** The check on Android 9 and later, which the system draws. */
final class SystemPrompt implements UserCheck.Screen {
    /** {@code BiometricManager.Authenticators.BIOMETRIC_STRONG} and {@code DEVICE_CREDENTIAL}. */
    private static final int BIOMETRICS_OR_SCREEN_LOCK = 0x000F | 0x8000;

    @Override
    public void show(UserCheck check) {
        Executor mainThread = CollettaAndroid.MAIN_THREAD;
        BiometricPrompt.Builder builder = new BiometricPrompt.Builder(check.context)
                .setTitle(check.title())
                .setDescription(check.prompt.reason());
        // Android wants either a button that cancels, or the screen lock in its place.
        if (check.takesScreenLock) {
            builder.setAllowedAuthenticators(BIOMETRICS_OR_SCREEN_LOCK);
        } else {
            CharSequence cancel = check.context.getText(android.R.string.cancel);
            builder.setNegativeButton(cancel, mainThread, (dialog, button) -> check.cancel());
        }
        BiometricPrompt.CryptoObject locked = check.cipher == null
                ? new BiometricPrompt.CryptoObject(check.signature)
                : new BiometricPrompt.CryptoObject(check.cipher);
        builder.build().authenticate(locked, check.signal, mainThread, new Outcome(check));
    }

    /** After a wrong finger the prompt stays, so that is no outcome. */
    private static final class Outcome extends BiometricPrompt.AuthenticationCallback {
        private final UserCheck check;

        Outcome(UserCheck check) {
            this.check = check;
        }

        @Override
        public void onAuthenticationSucceeded(BiometricPrompt.AuthenticationResult result) {
            check.succeed();
        }

        @Override
        public void onAuthenticationError(int code, CharSequence message) {
            if (code == BiometricPrompt.BIOMETRIC_ERROR_USER_CANCELED
                    || code == BiometricPrompt.BIOMETRIC_ERROR_CANCELED) {
                check.cancel();
            } else {
                check.fail(message, null);
            }
        }
    }
}
