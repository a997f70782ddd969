package colletta.sdk;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.ArrayList;

/** A list from the server. When it is sent back, it has the items that this library does not know again. */
final class ReadList<T> extends ArrayList<T> {
    private static final long serialVersionUID = 1;

    private final transient JsonArray source;
    private final Class<T> itemType;

    ReadList(JsonArray source, Class<T> itemType) {
        this.source = source;
        this.itemType = itemType;
        for (JsonElement element : source) {
            T item = Json.read(element, itemType);
            if (item != null) {
                add(item);
            }
        }
    }

    JsonElement withUnknownItems(JsonArray written) {
        return UnknownItems.carry(source, written, itemType);
    }

    /** Java's serialisation gets a plain list. */
    private Object writeReplace() {
        return new ArrayList<>(this);
    }
}
