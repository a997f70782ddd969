// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

import colletta.sdk.Models.ApprovalMethod;
import colletta.sdk.Models.Decision;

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

    /** Accept with a one-time code, the grid card or the password. */
    public Calls.ConfirmApproval confirmApproval(String id, ApprovalMethod method) {
        return new Calls.ConfirmApproval(client, "COMMON", id, method);
    }

    /** Accept or decline with a paired device's signature. */
    public Calls.DecideApproval decideApproval(String id, String device, Decision decision, String signature) {
        return new Calls.DecideApproval(client, "COMMON", id, device, decision, signature);
    }

    /** In an app's sign-in: get a token that stands in for its PIN. */
    public Calls.EnableFingerprint enableFingerprint() {
        return new Calls.EnableFingerprint(client, "register");
    }

    /** Read one's approval, or wait for its outcome. */
    public Calls.GetApproval getApproval(String id) {
        return new Calls.GetApproval(client, "COMMON", id);
    }

    /** Read a pairing that this sign-in started. The id `latest` names the last one. */
    public Calls.GetPairing getPairing(String id) {
        return new Calls.GetPairing(client, "COMMON", id);
    }

    /** Ask whether a pairing token still works, without using it. */
    public Calls.GetPairingOffer getPairingOffer(String token) {
        return new Calls.GetPairingOffer(client, "COMMON", token);
    }

    /** List one's paired devices. */
    public Calls.ListDevices listDevices() {
        return new Calls.ListDevices(client, "COMMON");
    }

    /** List one's pending approvals, oldest first, or wait for one. */
    public Calls.ListPendingApprovals listPendingApprovals() {
        return new Calls.ListPendingApprovals(client, "COMMON");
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

    /** Pair a device with a pairing's token, by its P-256 key or as a passkey. */
    public Calls.PairDevice pairDevice(String token, String name) {
        return new Calls.PairDevice(client, "COMMON", token, name);
    }

    /** Have a six-digit code sent that activates an app. The answer is the same for an unknown address. */
    public Calls.RegisterUser registerUser(String user) {
        return new Calls.RegisterUser(client, "register", user);
    }

    /** Notify the devices again, or have a new code sent. */
    public Calls.RemindOfApproval remindOfApproval(String id) {
        return new Calls.RemindOfApproval(client, "COMMON", id);
    }

    /** Revoke a device. It may need approval. */
    public Calls.RemoveDevice removeDevice(String id) {
        return new Calls.RemoveDevice(client, "COMMON", id);
    }

    /** Ask anew for an approval that expired, once and within a day. */
    public Calls.RenewApproval renewApproval(String id) {
        return new Calls.RenewApproval(client, "COMMON", id);
    }

    /** Get a new token, which voids the last one. */
    public Calls.RenewPairing renewPairing(String id) {
        return new Calls.RenewPairing(client, "COMMON", id);
    }

    /** Accept the terms, and have a six-digit code sent. It may need approval. */
    public Calls.StartPairing startPairing(boolean termsAccepted) {
        return new Calls.StartPairing(client, "COMMON", termsAccepted);
    }

    /** Enter the one-time code, and get the token for the device. */
    public Calls.ValidatePairing validatePairing(String id, String code) {
        return new Calls.ValidatePairing(client, "COMMON", id, code);
    }

    /** Decline one's pending approval without a signature. */
    public Calls.WithdrawApproval withdrawApproval(String id) {
        return new Calls.WithdrawApproval(client, "COMMON", id);
    }
}
