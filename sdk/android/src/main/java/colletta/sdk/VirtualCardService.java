// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

import colletta.sdk.Models.CardFunding;

/** Virtual cards. */
public final class VirtualCardService {
    private final Colletta client;

    VirtualCardService(Colletta client) { this.client = client; }

    /** Register a card, or ask for a virtual one. It may need approval. */
    public Calls.CreateCard createCard(String label, CardFunding funding) {
        return new Calls.CreateCard(client, "virtualcard", label, funding);
    }

    /** Read a card, its controls and what is left of its limits. */
    public Calls.GetCard getCard(String id) {
        return new Calls.GetCard(client, "virtualcard", id);
    }

    /** List the cards that one holds, or those that one may see in an organisation. */
    public Calls.ListCards listCards() {
        return new Calls.ListCards(client, "virtualcard");
    }

    /** Remove a card for good. Its payments stay. */
    public Calls.RemoveCard removeCard(String id) {
        return new Calls.RemoveCard(client, "virtualcard", id);
    }

    /** Activate or deactivate one's personal card, or an organisation's as its owner. It may need approval. */
    public Calls.SetCardState setCardState(String id, boolean isActive) {
        return new Calls.SetCardState(client, "virtualcard", id, isActive);
    }
}
