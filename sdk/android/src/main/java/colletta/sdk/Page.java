package colletta.sdk;

import java.util.List;

/** One page of a list. */
public final class Page<T> extends Model {
    public final List<T> items;
    /** The {@code cursor} of the next page, or null on the last. */
    public final String next;
    /** How many items could not be read, and were left out. */
    public final int skipped;

    Page(List<T> items, String next, int skipped) {
        this.items = items;
        this.next = next;
        this.skipped = skipped;
    }
}
