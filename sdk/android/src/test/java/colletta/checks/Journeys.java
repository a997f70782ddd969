package colletta.checks;

import colletta.sdk.Call;
import colletta.sdk.Callback;
import colletta.sdk.CollettaException;
import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.Approval;
import colletta.sdk.Models.ApprovalState;
import colletta.sdk.Models.Card;
import colletta.sdk.Models.CardAlerts;
import colletta.sdk.Models.CardAuthorization;
import colletta.sdk.Models.CardControls;
import colletta.sdk.Models.CardControlsLimit;
import colletta.sdk.Models.CardDeclineRule;
import colletta.sdk.Models.CardFunding;
import colletta.sdk.Models.CardFundingKind;
import colletta.sdk.Models.CardRole;
import colletta.sdk.Models.CardState;
import colletta.sdk.Models.CardVirtual;
import colletta.sdk.Models.CardVirtualUse;
import colletta.sdk.Models.Money;
import colletta.sdk.Models.NoticeKind;
import colletta.sdk.Models.Organisation;
import colletta.sdk.Models.OrganisationGroup;
import colletta.sdk.Models.PaymentKind;
import colletta.sdk.Models.Period;
import colletta.sdk.Models.Weekday;
import colletta.sdk.Page;

/** What a member does when the network works. */
public final class Journeys extends Check {
    private static final String OTHER_PIN = "581947302648";

    public void scenario() throws Exception {
        signIn();
        equal(EMAIL, ok(colletta.login.checkSession()).email);
        String token = ok(colletta.login.enableFingerprint()).token;
        ok(colletta.login.logout());
        ok(colletta.login.loginFingerprint(EMAIL, token));
        ok(colletta.login.changePwd(PIN, OTHER_PIN, OTHER_PIN));
        refused("AUTHENTICATION_FAILURE", colletta.login.login(EMAIL, PIN));
        ok(colletta.login.login(EMAIL, OTHER_PIN));

        Card card = ok(newCard("Nákupy 🛒"));
        equal("Nákupy 🛒", ok(builder(URL, storage).build().cardInfo.getCard(card.id)).label);
        CardControls controls = new CardControls().blocked(PaymentKind.IN_STORE)
                .limits(new CardControlsLimit(Period.DAY).amount(euros(50)));
        equal(controls, ok(colletta.control.setCardControls(card.id).controls(controls)).layers.get(0).controls);
        ok(colletta.alert.setCardAlerts(new CardAlerts().above(euros(10))).card(card.id));
        equal(euros(10), ok(colletta.alert.getCardAlerts().card(card.id)).above);

        String clubCard = outside("club_card");
        refused("FORBIDDEN", colletta.company.setCardControls(clubCard).role(CardRole.OWNER).isFrozen(false));
        equal(true, ok(colletta.company.getCard(clubCard)).isFrozen);

        outside("pay", card.id, "2000");
        outside("pay", card.id, "4000");
        Page<CardAuthorization> newest = ok(colletta.cardInfo.listCardAuthorizations().card(card.id).limit(1));
        equal(CardDeclineRule.AMOUNT_LIMIT, newest.items.get(0).decline.rule);
        Page<CardAuthorization> rest = ok(colletta.cardInfo.listCardAuthorizations().card(card.id).cursor(newest.next));
        equal(euros(20), rest.items.get(0).amount);
        equal(null, rest.next);
        equal(true, ok(colletta.alert.listNotifications()).items.stream()
                .anyMatch(notice -> notice.kind == NoticeKind.CARD_PAYMENT));

        String sid = storage.get("sid");
        ok(colletta.login.logout());
        equal(false, colletta.isSignedIn());
        storage.put("sid", sid);
        refused("SESSION_EXPIRED", colletta.cardInfo.listCards());
        equal(false, colletta.isSignedIn());
        equal(true, colletta.isActivated());
    }

    public void signInErrors() throws Exception {
        refused("ACTIVATION_REQUIRED", colletta.login.login(EMAIL, PIN));
        storage.put("instance", "from another server");
        refused("ACTIVATION_REQUIRED", colletta.login.login(EMAIL, PIN));
        equal(false, colletta.isActivated());

        ok(activation());
        refused("USER_NOTFOUND", colletta.login.login("nobody@example.org", PIN));
        refused("AUTHENTICATION_FAILURE", colletta.login.loginFingerprint(EMAIL, "a made-up token"));
        for (int i = 0; i < 4; i++) {
            equal("private:pwd", refused("AUTHENTICATION_FAILURE", colletta.login.login(EMAIL, OTHER_PIN)).field());
        }
        refused("ACCOUNT_SUSPENDED", colletta.login.login(EMAIL, OTHER_PIN));
        refused("ACCOUNT_SUSPENDED", colletta.login.login(EMAIL, PIN));

        signIn();
        outside("block_app");
        refused("APP_BLOCKED", colletta.login.login(EMAIL, PIN));
        refused("UNKNOWN_APP", builder(URL, storage).names("default", "other").build().login.checkSession());
    }

    public void virtualCardsAndCompanies() throws Exception {
        signIn();
        CardVirtual terms = new CardVirtual(euros(30), outside("tomorrow")).use(CardVirtualUse.ONE_MERCHANT);
        CardFunding wallet = new CardFunding(CardFundingKind.WALLET);
        Card virtual = ok(colletta.virtualCard.createCard("Tickets", wallet).virtual(terms));
        equal(terms, virtual.virtual);
        equal(CardState.INACTIVE, ok(colletta.virtualCard.setCardState(virtual.id, false)).state);
        ok(colletta.virtualCard.removeCard(virtual.id));

        Organisation club = ok(colletta.company.createOrganisation("Chess Club"));
        OrganisationGroup group = ok(colletta.company.createGroup(club.id, "Juniors"));
        Card card = ok(colletta.company.createCard("Travel", wallet).organisation(club.id).group(group.id));
        equal(group, card.group);
        CardControls weekend = new CardControls().days(Weekday.SATURDAY, Weekday.SUNDAY);
        equal(weekend, ok(colletta.company.setOrganisationControls(club.id, weekend)).items.get(0).controls);
    }

    public void approvals() throws Exception {
        signIn();
        Card card = ok(newCard("Kit"));
        ok(colletta.control.setCardControls(card.id).maximumPayment(euros(5)));
        outside("pair_device");

        Call<Card> declined = unlimited(card).waitForApproval(decide("decline"));
        equal(ApprovalState.DECLINED, fails(Kind.NOT_APPROVED, declined).approval().state);

        Call<Card> raise = colletta.control.setCardControls(card.id).maximumPayment(euros(90));
        Approval asked = fails(Kind.APPROVAL_REQUIRED, raise).approval();
        equal(ApprovalState.PENDING, ok(colletta.login.getApproval(asked.id).waitSeconds(0)).state);
        raise.waitForApproval(again -> outside("decide", asked.id, "accept"));
        equal(euros(90), ok(raise).layers.get(0).controls.maximumPayment);

        Call<Card> late = colletta.control.setCardControls(card.id).maximumPayment(euros(95));
        Approval expired = fails(Kind.APPROVAL_REQUIRED, late).approval();
        outside("let_expire");
        Approval renewal = ok(colletta.login.renewApproval(expired.id));
        outside("accept", renewal.id);
        equal(euros(95), ok(late.waitForApproval(decide("decline"))).layers.get(0).controls.maximumPayment);

        // An activation has no sign-in to wait with, and the stored one has ended.
        String oldInstance = storage.get("instance");
        outside("block_app");
        ok(activation().waitForApproval(decide("accept")));
        equal(false, oldInstance.equals(storage.get("instance")));
        ok(colletta.login.login(EMAIL, PIN));

        Call<Card> abandoned = unlimited(card);
        try {
            abandoned.waitForApproval(approval -> {
                outside("await_poll", approval.id);
                abandoned.cancel();
            }).execute();
            throw new AssertionError("It was not cancelled.");
        } catch (CollettaException error) {
            equal(Kind.CANCELLED, error.kind());
        }
    }

    private Call<Card> unlimited(Card card) {
        return colletta.control.setCardControls(card.id).controls(new CardControls());
    }

    private static Callback<Approval> decide(String decision) {
        return approval -> outside("decide", approval.id, decision);
    }

    private static Money euros(long whole) {
        return new Money(whole * 100, "EUR");
    }
}
