// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

import colletta.sdk.Models.CardAlerts;

/** Alerts and notifications. */
public final class AlertService {
    private final Colletta client;

    AlertService(Colletta client) { this.client = client; }

    /** Read one's alerts for a card, a group or an organisation. */
    public Calls.GetCardAlerts getCardAlerts() {
        return new Calls.GetCardAlerts(client, "alert");
    }

    /** List one's notifications, newest first. */
    public Calls.ListNotifications listNotifications() {
        return new Calls.ListNotifications(client, "alert");
    }

    /** Mark a notification as read. */
    public Calls.ReadNotification readNotification(String id) {
        return new Calls.ReadNotification(client, "alert", id);
    }

    /** Replace one's alerts for a card, a group or an organisation. */
    public Calls.SetCardAlerts setCardAlerts(CardAlerts alerts) {
        return new Calls.SetCardAlerts(client, "alert", alerts);
    }
}
