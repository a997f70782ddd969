package colletta.sdk;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Turns models into JSON and back. What cannot be read is null, and costs no more than it must: an optional field, an
 * item of a list, or the object that requires it. Gson's own binding would fail the whole reply, and quote it.
 */
final class Json {
    interface Reader<T> {
        T read(JsonElement json);
    }

    private Json() {}

    static <T> Reader<T> one(Class<T> type) {
        return json -> read(json, type);
    }

    static <T> Reader<Page<T>> pageOf(Class<T> type) {
        return json -> {
            JsonElement sent = member(json, "items");
            List<T> items = list(sent, type);
            String next = read(member(json, "next"), String.class);
            return items == null ? null : new Page<>(items, next, sent.getAsJsonArray().size() - items.size());
        };
    }

    /** Gives JSON's null where there is no such member, or no object. */
    static JsonElement member(JsonElement json, String name) {
        JsonElement member = json.isJsonObject() ? json.getAsJsonObject().get(name) : null;
        return member == null ? JsonNull.INSTANCE : member;
    }

    static <T> T read(JsonElement json, Class<T> type) {
        return type.cast(value(json, type));
    }

    static JsonElement write(Object value) {
        if (value == null) {
            return JsonNull.INSTANCE;
        } else if (value instanceof Model) {
            JsonObject object = new JsonObject();
            for (Field field : value.getClass().getFields()) {
                Object member = ((Model) value).get(field);
                if (member != null) {
                    object.add(field.getName(), write(member));
                }
            }
            return object;
        } else if (value instanceof List) {
            JsonArray array = new JsonArray();
            for (Object item : (List<?>) value) {
                array.add(write(item));
            }
            return array;
        } else if (value instanceof Enum) {
            return new JsonPrimitive(camelCase(((Enum<?>) value).name()));
        } else if (value instanceof Number) {
            return new JsonPrimitive((Number) value);
        } else if (value instanceof Boolean) {
            return new JsonPrimitive((Boolean) value);
        }
        return value instanceof JsonElement ? (JsonElement) value : new JsonPrimitive((String) value);
    }

    private static Object value(JsonElement json, Type type) {
        if (json.isJsonNull()) {
            return null;
        } else if (type instanceof ParameterizedType) {
            return list(json, (Class<?>) ((ParameterizedType) type).getActualTypeArguments()[0]);
        } else if (type == JsonElement.class) {
            return json;
        } else if (Model.class.isAssignableFrom((Class<?>) type)) {
            return json.isJsonObject() ? model(json, (Class<?>) type) : null;
        }
        return json.isJsonPrimitive() ? scalar(json.getAsJsonPrimitive(), (Class<?>) type) : null;
    }

    private static <T> List<T> list(JsonElement json, Class<T> type) {
        if (!json.isJsonArray()) {
            return null;
        }
        List<T> items = new ArrayList<>();
        for (JsonElement element : json.getAsJsonArray()) {
            T item = read(element, type);
            if (item != null) {
                items.add(item);
            }
        }
        return items;
    }

    private static Object model(JsonElement json, Class<?> type) {
        try {
            Object model = type.getDeclaredConstructor().newInstance();
            for (Field field : type.getFields()) {
                Object value = value(member(json, field.getName()), field.getGenericType());
                if (value != null) {
                    field.set(model, value);
                } else if (field.isAnnotationPresent(Required.class)) {
                    return null;
                }
            }
            return model;
        } catch (ReflectiveOperationException cause) {
            throw new IllegalStateException("A shrinker has changed " + type.getName(), cause);
        }
    }

    private static Object scalar(JsonPrimitive json, Class<?> type) {
        if (type == boolean.class || type == Boolean.class) {
            return json.isBoolean() ? json.getAsBoolean() : null;
        } else if (type == long.class || type == Long.class) {
            try {
                // Gson would cut 12.5 down to 12, and wrap what is too large.
                return json.isNumber() ? Long.valueOf(json.getAsString()) : null;
            } catch (NumberFormatException notWhole) {
                return null;
            }
        } else if (!json.isString()) {
            return null;
        }
        return type.isEnum() ? constant(json.getAsString(), type.getEnumConstants()) : json.getAsString();
    }

    /** The last constant of each enum is UNKNOWN. */
    private static Object constant(String text, Object[] constants) {
        for (Object constant : constants) {
            if (((Enum<?>) constant).name().replace("_", "").equalsIgnoreCase(text.replace("_", ""))) {
                return constant;
            }
        }
        return constants[constants.length - 1];
    }

    private static String camelCase(String constant) {
        StringBuilder text = new StringBuilder();
        for (String word : constant.split("_")) {
            int kept = text.length() == 0 ? 0 : 1;
            text.append(word, 0, kept).append(word.substring(kept).toLowerCase(Locale.ROOT));
        }
        return text.toString();
    }
}
