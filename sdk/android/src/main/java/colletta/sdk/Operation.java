package colletta.sdk;

import java.util.Arrays;

/** The envelope's {@code srv} and {@code op}, and what they mean for the stored secrets. */
final class Operation {
    private static final String REGISTER = "register";
    private static final String COMMON = "COMMON";

    static final Operation ACTIVATE_USER = new Operation(REGISTER, "activateUser");
    static final Operation ENABLE_FINGERPRINT = new Operation(REGISTER, "enableFingerprint");
    static final Operation LOGIN_FINGERPRINT = new Operation(REGISTER, "loginFingerprint");
    static final Operation GET_PAIRING_OFFER = new Operation(COMMON, "getPairingOffer");
    static final Operation PAIR_DEVICE = new Operation(COMMON, "pairDevice");
    static final Operation LIST_DEVICES = new Operation(COMMON, "listDevices");
    static final Operation REMOVE_DEVICE = new Operation(COMMON, "removeDevice");
    static final Operation GET_APPROVAL = new Operation(COMMON, "getApproval");
    static final Operation LIST_PENDING_APPROVALS = new Operation(COMMON, "listPendingApprovals");
    static final Operation DECIDE_APPROVAL = new Operation(COMMON, "decideApproval");

    final String srv;
    final String op;

    Operation(String srv, String op) {
        this.srv = srv;
        this.op = op;
    }

    boolean is(Operation other) {
        return isAmong(other.srv, other.op);
    }

    /** Whether it is a step towards a sign-in, and so is sent without one. */
    boolean signsIn() {
        return isLogin() || isAmong(REGISTER, "registerUser", "activateUser");
    }

    boolean isLogin() {
        return isAmong(REGISTER, "login", "loginFingerprint");
    }

    boolean isLogout() {
        return isAmong(REGISTER, "logout");
    }

    boolean voidsFingerprintToken() {
        return isAmong(REGISTER, "changePwd", "enableFingerprint") || isAmong(COMMON, "changePwd");
    }

    boolean takesDeviceToken() {
        return isAmong(COMMON, "getApproval", "listPendingApprovals", "listDevices", "decideApproval");
    }

    @Override
    public String toString() {
        return srv + "." + op;
    }

    private boolean isAmong(String service, String... names) {
        return service.equals(srv) && Arrays.asList(names).contains(op);
    }
}
