package colletta.sdk;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Turns models into JSON and back. What cannot be read is null, and costs no more than it must: an optional field, an
 * item of a list, or the object that requires it. Gson's own binding would fail the whole reply, and quote it.
 * What could not be read is written back as it came.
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

    /** Gives JSON's null where it is no JSON. The parser's complaint is dropped, since it may quote a secret. */
    static JsonElement parse(String text) {
        try {
            return JsonParser.parseString(text);
        } catch (JsonParseException malformed) {
            return JsonNull.INSTANCE;
        }
    }

    static String text(JsonElement json, String name) {
        return read(member(json, name), String.class);
    }

    static String requiredText(JsonElement reply, String name) throws CollettaException {
        String text = text(reply, name);
        if (text == null) {
            throw CollettaException.unreadable();
        }
        return text;
    }

    static Class<?> itemType(Type list) {
        return (Class<?>) ((ParameterizedType) list).getActualTypeArguments()[0];
    }

    static <T> T read(JsonElement json, Class<T> type) {
        return type.cast(value(json, type));
    }

    static JsonElement write(Object value) {
        if (value == null) {
            return JsonNull.INSTANCE;
        } else if (value instanceof Model) {
            return writeModel((Model) value);
        } else if (value instanceof List) {
            return writeList((List<?>) value);
        } else if (value instanceof Enum) {
            return new JsonPrimitive(camelCase(((Enum<?>) value).name()));
        } else if (value instanceof Number) {
            return new JsonPrimitive((Number) value);
        } else if (value instanceof Boolean) {
            return new JsonPrimitive((Boolean) value);
        }
        return value instanceof JsonElement ? (JsonElement) value : new JsonPrimitive((String) value);
    }

    private static JsonElement writeModel(Model model) {
        JsonObject object = model.source == null ? new JsonObject() : model.source.deepCopy();
        for (Field field : model.getClass().getFields()) {
            String name = field.getName();
            Object value = model.get(field);
            if (isAsRead(value, member(object, name), field)) {
                continue;
            }
            if (value == null) {
                object.remove(name);
            } else {
                object.add(name, UnknownItems.carry(object.get(name), write(value), field));
            }
        }
        return object;
    }

    /** An equal model or list may have come from another reply, with other unknown parts. */
    private static boolean isAsRead(Object value, JsonElement read, Field field) {
        boolean hasParts = value instanceof Model || value instanceof List;
        return !hasParts && Objects.equals(value, value(read, field.getGenericType()));
    }

    private static JsonElement writeList(List<?> items) {
        JsonArray array = new JsonArray();
        for (Object item : items) {
            array.add(write(item));
        }
        return items instanceof ReadList ? ((ReadList<?>) items).withUnknownItems(array) : array;
    }

    private static Object value(JsonElement json, Type type) {
        if (json.isJsonNull()) {
            return null;
        } else if (type instanceof ParameterizedType) {
            return list(json, itemType(type));
        } else if (type == JsonElement.class) {
            return json;
        } else if (Model.class.isAssignableFrom((Class<?>) type)) {
            return json.isJsonObject() ? model(json, (Class<?>) type) : null;
        }
        return json.isJsonPrimitive() ? scalar(json.getAsJsonPrimitive(), (Class<?>) type) : null;
    }

    private static <T> List<T> list(JsonElement json, Class<T> type) {
        return json.isJsonArray() ? new ReadList<>(json.getAsJsonArray(), type) : null;
    }

    private static Object model(JsonElement json, Class<?> type) {
        try {
            Model model = (Model) type.getDeclaredConstructor().newInstance();
            model.source = json.getAsJsonObject();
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
