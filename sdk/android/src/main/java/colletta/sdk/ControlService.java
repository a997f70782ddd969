// Written by scripts/generate_android.py. Run `make generate` instead of editing it.
package colletta.sdk;

import colletta.sdk.Models.CardControls;

/** A card's controls. */
public final class ControlService {
    private final Colletta client;

    ControlService(Colletta client) { this.client = client; }

    /** Read a card, its controls and what is left of its limits. */
    public Calls.GetCard getCard(String id) {
        return new Calls.GetCard(client, "control", id);
    }

    /** Change some of the caller's own controls on a card, or replace all. It may need approval. */
    public Calls.SetCardControls setCardControls(String id) {
        return new Calls.SetCardControls(client, "control", id);
    }

    /** Try controls on past payments. Nothing is changed. */
    public Calls.TryCardControls tryCardControls(CardControls controls) {
        return new Calls.TryCardControls(client, "control", controls);
    }
}
