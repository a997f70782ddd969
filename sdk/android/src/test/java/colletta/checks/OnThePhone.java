package colletta.checks;

import colletta.sdk.Call;
import colletta.sdk.Colletta;
import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.Approval;
import colletta.sdk.Models.ApprovalState;
import colletta.sdk.Models.Card;
import colletta.sdk.Models.CardFunding;
import colletta.sdk.Models.CardFundingKind;
import colletta.sdk.Models.CardRole;
import colletta.sdk.Models.Decision;
import colletta.sdk.Models.Device;
import colletta.sdk.Models.Organisation;
import colletta.sdk.Models.Pairing;
import colletta.sdk.PhoneException.Reason;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/** What takes the fingerprint check or a signing key. */
public final class OnThePhone extends Check {
    private static final String OTHER_PIN = "581947302648";

    public void scenario() throws Exception {
        signIn();
        ok(colletta.enableBiometrics("Turn it on"));
        ok(colletta.login.logout());
        ok(colletta.loginWithBiometrics(EMAIL, "Sign in"));

        String holderEmail = outside("holder");
        Colletta holder = builder(URL, new MemoryStorage()).build();
        ok(holder.login.registerUser(holderEmail));
        ok(holder.login.activateUser(holderEmail, outside("holder_code"), OTHER_PIN, OTHER_PIN));
        ok(holder.login.login(holderEmail, OTHER_PIN));
        String username = ok(holder.login.checkSession()).username;

        Organisation club = ok(colletta.company.createOrganisation("Chess Club"));
        ok(colletta.company.inviteToOrganisation(club.id, username));
        ok(holder.company.joinOrganisation(club.id));
        CardFunding wallet = new CardFunding(CardFundingKind.WALLET);
        Card card = ok(colletta.company.createCard("Travel", wallet).organisation(club.id));
        ok(colletta.company.assignCard(card.id, username));
        ok(colletta.company.setCardControls(card.id).isFrozen(true));
        refused("FORBIDDEN", holder.company.setCardControls(card.id).role(CardRole.OWNER).isFrozen(false));
        equal(true, ok(holder.company.setCardControls(card.id).isFrozen(false)).isFrozen);

        equal(null, ok(colletta.pair(pairingLink(), "Pixel")).token);
        Call<Card> unlock = colletta.company.setCardControls(card.id).isFrozen(false);
        Approval asked = fails(Kind.APPROVAL_REQUIRED, unlock).approval();
        Approval shown = ok(colletta.pendingApprovals(5)).items.get(0);
        equal(asked.id, shown.id);
        equal(ApprovalState.ACCEPTED, ok(colletta.decide(shown, Decision.ACCEPT, "Unlock")).state);
        equal(card.id, ok(colletta.waitForApproval(asked)).getAsJsonObject().get("id").getAsString());
        equal(false, ok(holder.company.getCard(card.id)).isFrozen);
        equal(Arrays.asList("Turn it on", "Sign in", "Unlock"), phone.checks);
    }

    public void fingerprintToken() throws Exception {
        signIn();
        equal("BIOMETRICS_NOT_ENABLED", fails(Kind.BIOMETRICS, biometricLogin()).code());
        Colletta bare = new Colletta.Builder(URL, storage, mainExecutor).build();
        equal("BIOMETRICS_UNAVAILABLE", fails(Kind.BIOMETRICS, bare.enableBiometrics("")).code());

        // None of these failures costs the token.
        ok(colletta.enableBiometrics(null));
        phone.isEnrolled = false;
        fails(Kind.BIOMETRICS, colletta.enableBiometrics(""));
        phone.isEnrolled = true;
        phone.nextFailure = Reason.CANCELLED;
        fails(Kind.CANCELLED, biometricLogin());
        phone.nextFailure = Reason.UNAVAILABLE;
        fails(Kind.BIOMETRICS, biometricLogin());
        refused("USER_NOTFOUND", colletta.loginWithBiometrics("nobody@example.org", ""));
        ok(biometricLogin());

        phone.nextFailure = Reason.KEY_LOST;
        equal("KEY_LOST", fails(Kind.BIOMETRICS, biometricLogin()).code());
        equal(false, colletta.hasBiometrics());

        ok(colletta.enableBiometrics(""));
        String voided = storage.get("fingerprint");
        ok(colletta.login.changePwd(PIN, OTHER_PIN, OTHER_PIN));
        equal(false, colletta.hasBiometrics());
        storage.put("fingerprint", voided);
        refused("AUTHENTICATION_FAILURE", biometricLogin());
        equal(false, colletta.hasBiometrics());

        ok(colletta.enableBiometrics(""));
        ok(activation());
        equal(false, colletta.hasBiometrics());
    }

    /** The Python side loses the replies to the first pairing and to the first decision. */
    public void pairingAndDeciding() throws Exception {
        signIn();
        refused("DEVICE_REQUIRED", colletta.pendingApprovals(0));
        String link = pairingLink();
        equal("link", refused("INVALID_LINK", colletta.pair(link.replace(URL, "http://127.0.0.1:1"), "Pixel")).field());
        refused("INVALID_LINK", colletta.pair(URL + "/register", "Pixel"));
        fails(Kind.NO_NETWORK, colletta.pair(link, "Pixel"));
        equal(false, colletta.isPaired());
        Device first = ok(builder(URL, storage).build().pair(link, "Pixel"));

        Set<String> firstKey = new HashSet<>(phone.keys.keySet());
        refused("INVALID_LINK", colletta.pair("made-up", "Pixel"));
        refused("INVALID_LINK", colletta.pair(outside("anothers_token"), "Pixel"));
        equal(firstKey, phone.keys.keySet());
        equal(true, colletta.isPaired());

        ok(colletta.login.logout());
        outside("ask");
        Approval shown = ok(colletta.pendingApprovals(5)).items.get(0);
        equal(first.id, ok(colletta.login.listDevices()).items.get(0).id);
        Call<Approval> decline = colletta.decide(shown, Decision.DECLINE, "");
        fails(Kind.NO_NETWORK, decline);
        equal(ApprovalState.DECLINED, ok(decline).state);
        equal(1, phone.checks.size());
        fails(Kind.NOT_APPROVED, colletta.waitForApproval(shown));

        outside("ask");
        Approval altered = ok(colletta.pendingApprovals(5)).items.get(0);
        altered.statement += " ";
        refused("FORBIDDEN", colletta.decide(altered, Decision.ACCEPT, ""));
        refused("INVALID_INPUT", colletta.decide(altered, Decision.UNKNOWN, ""));

        // A suspended member's device is refused as a revoked one is, and must work again afterwards.
        outside("refuse_device");
        refused("SESSION_EXPIRED", colletta.pendingApprovals(0));
        equal(false, colletta.isPaired());
        ok(colletta.pendingApprovals(0));
        equal(true, colletta.isPaired());

        ok(colletta.login.login(EMAIL, PIN));
        Pairing again = ok(colletta.login.startPairing(true).waitForApproval(this::accept));
        Device second = ok(colletta.pair(ok(colletta.login.validatePairing(again.id, outside("code"))).token, "New"));
        equal(1, phone.keys.size());
        equal(false, firstKey.equals(phone.keys.keySet()));
        ok(colletta.login.removeDevice(first.id).waitForApproval(this::accept));
        equal(true, colletta.isPaired());
        ok(colletta.login.removeDevice(second.id).waitForApproval(this::accept));
        equal(false, colletta.isPaired());
        equal(0, phone.keys.size());

        ok(colletta.pair(pairingLink(), "Pixel"));
        phone.nextFailure = Reason.KEY_LOST;
        equal("KEY_LOST", fails(Kind.BIOMETRICS, colletta.decide(altered, Decision.ACCEPT, "")).code());
        equal(false, colletta.isPaired());
    }

    private Call<?> biometricLogin() {
        return colletta.loginWithBiometrics(EMAIL, "Sign in");
    }

    private void accept(Approval asked) {
        colletta.decide(asked, Decision.ACCEPT, "").enqueue(decided -> { }, Throwable::printStackTrace);
    }
}
