package colletta.sdk;

import colletta.sdk.Models.Approval;

/** How a call was set up when the app sent it. */
final class Sending {
    final String rid;
    final Cancellation cancellation;
    /** Null unless the call waits for an approval. */
    final Callback<Approval> onAsked;

    Sending(String rid, Cancellation cancellation, Callback<Approval> onAsked) {
        this.rid = rid;
        this.cancellation = cancellation;
        this.onAsked = onAsked;
    }
}
