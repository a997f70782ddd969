package colletta.sdk;

import android.app.Activity;
import android.app.AlertDialog;
import android.hardware.fingerprint.FingerprintManager;

/** The check on Android 6 to 8, where the system only listens to the sensor and shows nothing. */
@SuppressWarnings("deprecation")
final class FingerprintDialog implements UserCheck.Screen {
    @Override
    public void show(UserCheck check) {
        FingerprintManager sensor = check.context.getSystemService(FingerprintManager.class);
        Activity activity = FrontActivity.current();
        if (sensor == null || !sensor.isHardwareDetected() || !sensor.hasEnrolledFingerprints()) {
            check.fail("This phone has no fingerprint to check.", null);
            return;
        } else if (activity == null) {
            check.fail("The app is not showing.", null);
            return;
        }

        String reason = check.prompt.reason().isEmpty() ? "Touch the fingerprint sensor." : check.prompt.reason();
        AlertDialog dialog = new AlertDialog.Builder(activity)
                .setTitle(check.title())
                .setMessage(reason)
                .setNegativeButton(android.R.string.cancel, null)
                .setOnDismissListener(dismissed -> check.cancel())
                .show();
        check.whenEnded(dialog::dismiss);
        // The lock screen needs the sensor next, and a dialog must not outlive its activity.
        FrontActivity.whenPaused(dialog::dismiss);

        FingerprintManager.CryptoObject locked = check.cipher == null
                ? new FingerprintManager.CryptoObject(check.signature)
                : new FingerprintManager.CryptoObject(check.cipher);
        sensor.authenticate(locked, check.signal, 0, new Outcome(check, dialog, reason), null);
    }

    /** After a wrong finger the phone vibrates and listens on, so that is no outcome. */
    private static final class Outcome extends FingerprintManager.AuthenticationCallback {
        private final UserCheck check;
        private final AlertDialog dialog;
        private final String reason;

        Outcome(UserCheck check, AlertDialog dialog, String reason) {
            this.check = check;
            this.dialog = dialog;
            this.reason = reason;
        }

        @Override
        public void onAuthenticationSucceeded(FingerprintManager.AuthenticationResult result) {
            check.succeed();
        }

        @Override
        public void onAuthenticationHelp(int code, CharSequence help) {
            dialog.setMessage(help == null ? reason : reason + "\n\n" + help);
        }

        @Override
        public void onAuthenticationError(int code, CharSequence message) {
            if (code == FingerprintManager.FINGERPRINT_ERROR_CANCELED) {
                check.cancel();
            } else {
                check.fail(message, null);
            }
        }
    }
}
