package colletta.sdk;

import java.lang.reflect.Field;

/** A value that is compared and printed by its public fields. */
public abstract class Model {
    Model() {}

    @Override
    public final boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && Json.write(this).equals(Json.write(other));
    }

    @Override
    public final int hashCode() {
        return Json.write(this).hashCode();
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
}
