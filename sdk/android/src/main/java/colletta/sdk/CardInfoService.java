// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

import colletta.sdk.Models.CardFunding;

/** Personal cards and their payments. */
public final class CardInfoService {
    private final Colletta client;

    CardInfoService(Colletta client) { this.client = client; }

    /** Register a card, or ask for a virtual one. It may need approval. */
    public Calls.CreateCard createCard(String label, CardFunding funding) {
        return new Calls.CreateCard(client, "cardinfo", label, funding);
    }

    /** Read a card, its controls and what is left of its limits. */
    public Calls.GetCard getCard(String id) {
        return new Calls.GetCard(client, "cardinfo", id);
    }

    /** Sum payments by day and category, for the last 30 days unless told otherwise. */
    public Calls.GetCardStatistics getCardStatistics() {
        return new Calls.GetCardStatistics(client, "cardinfo");
    }

    /** List the payments of a card, a group, an organisation or oneself, newest first. */
    public Calls.ListCardAuthorizations listCardAuthorizations() {
        return new Calls.ListCardAuthorizations(client, "cardinfo");
    }

    /** List the cards that one holds, or those that one may see in an organisation. */
    public Calls.ListCards listCards() {
        return new Calls.ListCards(client, "cardinfo");
    }

    /** Remove a card for good. Its payments stay. */
    public Calls.RemoveCard removeCard(String id) {
        return new Calls.RemoveCard(client, "cardinfo", id);
    }

    /** Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval. */
    public Calls.SetCardState setCardState(String id, boolean isActive) {
        return new Calls.SetCardState(client, "cardinfo", id, isActive);
    }
}
