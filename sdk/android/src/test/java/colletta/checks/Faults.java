package colletta.checks;

import colletta.sdk.Call;
import colletta.sdk.Colletta;
import colletta.sdk.CollettaException;
import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.AppActivation;
import colletta.sdk.Models.CardRole;
import colletta.sdk.Models.Done;
import colletta.sdk.Models.Money;
import colletta.sdk.Models.Notice;
import colletta.sdk.Models.NoticeKind;
import colletta.sdk.Models.Organisation;
import colletta.sdk.Page;
import java.util.Arrays;

/** What the app sees when something goes wrong. The Python side sets up each fault. */
public final class Faults extends Check {
    public void refusedInput() throws Exception {
        signIn();
        CollettaException error = refused("INVALID_INPUT", newCard(""));
        equal("label", error.field());
        equal(false, error.getMessage().isEmpty());
        equal("private:vpwd", refused("INVALID_INPUT", colletta.login.changePwd(PIN, PIN, "581947302648")).field());
        equal("id", refused("INVALID_INPUT", colletta.cardInfo.getCard(null)).field());
    }

    public void noNetwork() throws Exception {
        signIn();
        Colletta offline = builder(outside("unreachable"), storage).build();
        fails(Kind.NO_NETWORK, offline.login.login(EMAIL, PIN));
        equal(true, offline.isSignedIn());
        fails(Kind.NO_NETWORK, offline.login.logout());
        equal(false, offline.isSignedIn());
    }

    public void serverDown() throws Exception {
        signIn();
        equal(EMAIL, ok(colletta.login.checkSession()).email);
        fails(Kind.SERVER_DOWN, colletta.cardInfo.listCards());
        equal("INTERNAL_ERROR", fails(Kind.SERVER_DOWN, colletta.alert.listNotifications()).code());

        Call<Done> logout = colletta.login.logout();
        String sid = storage.get("sid");
        fails(Kind.SERVER_DOWN, logout);
        ok(logout);
        storage.put("sid", sid);
        refused("SESSION_EXPIRED", colletta.login.checkSession());
    }

    public void wrongShapes() throws Exception {
        ok(activation());
        for (int left = Integer.parseInt(outside("count")); left > 0; left--) {
            fails(Kind.UNREADABLE_REPLY, colletta.login.login(EMAIL, PIN));
            equal(false, colletta.isSignedIn());
        }
        ok(colletta.login.login(EMAIL, PIN));
        fails(Kind.UNREADABLE_REPLY, colletta.cardInfo.listCards());
        fails(Kind.UNREADABLE_REPLY, colletta.login.checkSession());
    }

    public void newerServer() throws Exception {
        signIn();
        Page<Notice> page = ok(colletta.alert.listNotifications());
        equal(3, page.items.size());
        equal(3, page.skipped);
        equal(NoticeKind.UNKNOWN, page.items.get(0).kind);
        equal(new Money(300, "EUR"), page.items.get(0).amount);
        equal(NoticeKind.TRANSFER_RECEIVED, page.items.get(1).kind);
        equal(null, page.items.get(1).amount);
        equal(new Money(100, "EUR"), page.items.get(2).amount);
        equal(Arrays.asList(CardRole.UNKNOWN, CardRole.HOLDER), ok(newCard("Kit")).roles);
    }

    public void lostReplies() throws Exception {
        signIn();
        ok(newCard("Repeated at once"));

        Call<Organisation> call = colletta.company.createOrganisation("Repeated by the app").rid("kept on disk");
        fails(Kind.NO_NETWORK, call);
        equal(ok(call), ok(colletta.company.createOrganisation("Repeated by the app").rid("kept on disk")));
        ok(colletta.login.changePwd(PIN, "581947302648", "581947302648"));
        ok(colletta.login.logout());
    }

    public void fullStorage() throws Exception {
        Call<AppActivation> activation = activation();
        storage.isFull = true;
        fails(Kind.STORAGE_FAILED, activation);
        storage.isFull = false;
        ok(activation);
        ok(colletta.login.login(EMAIL, PIN));
    }
}
