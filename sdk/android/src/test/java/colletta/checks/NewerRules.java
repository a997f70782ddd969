package colletta.checks;

import colletta.sdk.Call;
import colletta.sdk.Models.Card;
import colletta.sdk.Models.CardAlerts;
import colletta.sdk.Models.CardControls;
import colletta.sdk.Models.CardControlsLimit;
import colletta.sdk.Models.CardFunding;
import colletta.sdk.Models.CardFundingKind;
import colletta.sdk.Models.Money;
import colletta.sdk.Models.PaymentKind;
import colletta.sdk.Models.Period;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes back, in each way that an app can, what the Python side has made a newer server show. That side then compares
 * what was sent. Today's server refuses it, as it should.
 */
public final class NewerRules extends Check {
    public void writeBack() throws Exception {
        signIn();
        String club = ok(colletta.company.createOrganisation("Chess Club")).id;
        String group = ok(colletta.company.createGroup(club, "Juniors")).id;
        CardFunding wallet = new CardFunding(CardFundingKind.WALLET);
        String id = ok(colletta.company.createCard("Kit", wallet).organisation(club).group(group)).id;
        String other = ok(newCard("Other")).id;
        Card card = ok(colletta.control.getCard(id));
        CardControls read = card.layers.get(0).controls;
        equal(new Money(900, "EUR"), read.maximumPayment);
        equal(null, read.hours);

        send(colletta.control.setCardControls(id).controls(read));
        List<PaymentKind> copy = new ArrayList<>(read.blocked);
        copy.add(PaymentKind.ABROAD);
        CardControlsLimit[] limits = read.limits.toArray(new CardControlsLimit[0]);
        send(colletta.control.setCardControls(id).blocked(copy.toArray(new PaymentKind[0])).limits(limits));
        CardControlsLimit weekly = new CardControlsLimit(Period.WEEK).count(2);
        CardControls anew = new CardControls().blocked(PaymentKind.ONLINE).limits(weekly);
        send(colletta.control.setCardControls(id).controls(anew));
        send(colletta.company.setOrganisationControls(club, anew).group(group));
        send(colletta.control.setCardControls(other).blocked(read.blocked).limits(read.limits));
        send(colletta.control.setCardControls(other).blocked(PaymentKind.UNKNOWN));

        read.limits.get(1).count = 4L;
        read.limits.remove(0);
        read.maximumPayment = null;
        send(colletta.control.setCardControls(id).controls(read.isFrozen(true).blocked(PaymentKind.ONLINE)));

        CardAlerts alerts = ok(colletta.alert.getCardAlerts().card(id));
        send(colletta.alert.setCardAlerts(alerts.declines(false)).card(id));
        send(colletta.alert.setCardAlerts(new CardAlerts().kinds(alerts.kinds.toArray(new PaymentKind[0]))).card(id));

        // Once the server shows none of it, none of it is sent.
        ok(colletta.control.setCardControls(id).controls(new CardControls()));
        ok(colletta.control.setCardControls(id).blocked(PaymentKind.ATM));
    }

    private static void send(Call<?> call) throws Exception {
        refused("INVALID_INPUT", call);
    }
}
