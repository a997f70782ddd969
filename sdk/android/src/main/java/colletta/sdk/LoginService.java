// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

/** Activation, signing in and approvals. */
public final class LoginService {
    private final Colletta client;

    LoginService(Colletta client) { this.client = client; }

    /** Activate an app with its one-time code, and set its PIN. It may need approval. */
    public Calls.ActivateUser activateUser(String user, String otp, String pin, String pinAgain) {
        return new Calls.ActivateUser(client, "register", user, otp, pin, pinAgain);
    }

    /** In an app's sign-in: change its PIN. */
    public Calls.ChangePwd changePwd(String pin, String newPIN, String pinAgain) {
        return new Calls.ChangePwd(client, "COMMON", pin, newPIN, pinAgain);
    }

    /** Read one's own account. */
    public Calls.CheckSession checkSession() {
        return new Calls.CheckSession(client, "COMMON");
    }

    /** In an app's sign-in: get a token that stands in for its PIN. */
    public Calls.EnableFingerprint enableFingerprint() {
        return new Calls.EnableFingerprint(client, "register");
    }

    /** Read one's approval, or wait for its outcome. */
    public Calls.GetApproval getApproval(String id) {
        return new Calls.GetApproval(client, "COMMON", id);
    }

    /** Sign in with an app's PIN. */
    public Calls.Login login(String user, String pin) {
        return new Calls.Login(client, "register", user, pin);
    }

    /** Sign in with an app's fingerprint token. */
    public Calls.LoginFingerprint loginFingerprint(String user, String token) {
        return new Calls.LoginFingerprint(client, "register", user, token);
    }

    /** Sign out. */
    public Calls.Logout logout() {
        return new Calls.Logout(client, "register");
    }

    /** Have a six-digit code sent that activates an app. The answer is the same for an unknown address. */
    public Calls.RegisterUser registerUser(String user) {
        return new Calls.RegisterUser(client, "register", user);
    }
}
