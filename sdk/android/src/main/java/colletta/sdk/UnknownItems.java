package colletta.sdk;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;

/**
 * The items of a list that only a newer library knows: those that cannot be read, {@code UNKNOWN} kinds, and objects of
 * such a kind. An app has no control for them, so leaving one out of a list does not mean to remove it.
 */
final class UnknownItems {
    /** What {@code UNKNOWN} is written as. The server refuses it, so it is never taken for another value. */
    private static final JsonElement PLACEHOLDER = new JsonPrimitive("unknown");

    private UnknownItems() {}

    /** For a model's field. Gives what was written as it is, unless both are lists. */
    static JsonElement carry(JsonElement read, JsonElement written, Field field) {
        if (read == null || !read.isJsonArray() || !written.isJsonArray()
                || !(field.getGenericType() instanceof ParameterizedType)) {
            return written;
        }
        return carry(read.getAsJsonArray(), written.getAsJsonArray(), Json.itemType(field.getGenericType()));
    }

    /** Adds the unknown items of the list that was read to the one that is written. */
    static JsonArray carry(JsonArray read, JsonArray written, Class<?> type) {
        JsonArray items = written.deepCopy();
        for (JsonElement item : read) {
            if (isUnknown(item, type) && !isAmong(items, item, type)) {
                items.add(item);
            }
        }
        for (JsonElement item : read) {
            if (isUnknownKind(Json.read(item, type))) {
                return withoutPlaceholders(items);
            }
        }
        return items;
    }

    private static boolean isUnknown(JsonElement item, Class<?> type) {
        Object value = Json.read(item, type);
        if (value instanceof Model) {
            for (Field field : type.getFields()) {
                if (isUnknownKind(((Model) value).get(field))) {
                    return true;
                }
            }
        }
        return value == null ? !item.isJsonNull() : isUnknownKind(value);
    }

    private static boolean isUnknownKind(Object value) {
        return value instanceof Enum && ((Enum<?>) value).name().equals("UNKNOWN");
    }

    /** An object that could be read may have been changed since, such as a limit's amount, but not its kinds. */
    private static boolean isAmong(JsonArray items, JsonElement item, Class<?> type) {
        if (Json.read(item, type) instanceof Model) {
            for (JsonElement other : items) {
                if (haveSameKinds(item, other, type)) {
                    return true;
                }
            }
        }
        return items.contains(item);
    }

    private static boolean haveSameKinds(JsonElement one, JsonElement other, Class<?> type) {
        for (Field field : type.getFields()) {
            String name = field.getName();
            if (field.getType().isEnum() && !Json.member(one, name).equals(Json.member(other, name))) {
                return false;
            }
        }
        return true;
    }

    private static JsonArray withoutPlaceholders(JsonArray items) {
        JsonArray kept = new JsonArray();
        for (JsonElement item : items) {
            if (!item.equals(PLACEHOLDER)) {
                kept.add(item);
            }
        }
        return kept;
    }
}
