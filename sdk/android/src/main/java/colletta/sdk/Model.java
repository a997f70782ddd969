package colletta.sdk;

import com.google.gson.JsonObject;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** A value that is compared and printed by its public fields. */
public abstract class Model {
    /** What it was read from, or null. It holds what this library does not know. */
    transient JsonObject source;

    Model() {}

    @Override
    public final boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && values().equals(((Model) other).values());
    }

    @Override
    public final int hashCode() {
        return values().hashCode();
    }

    @Override
    public final String toString() {
        StringBuilder fields = new StringBuilder();
        for (Field field : getClass().getFields()) {
            Object value = get(field);
            if (value != null) {
                fields.append(fields.length() == 0 ? "" : ", ").append(field.getName()).append('=');
                fields.append(field.isAnnotationPresent(Secret.class) ? "(hidden)" : value);
            }
        }
        return getClass().getSimpleName() + "{" + fields + "}";
    }

    final Object get(Field field) {
        try {
            return field.get(this);
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private List<Object> values() {
        List<Object> values = new ArrayList<>();
        for (Field field : getClass().getFields()) {
            values.add(get(field));
        }
        return values;
    }
}
