package ironjar.rt.convert;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Map;

/**
 * Tells whether Java changed a {@code &mut} argument while a future or an iterator had its copy, so that
 * the write-back never undoes a change. Unlike {@code hashCode}, it runs no code of a value's own.
 */
final class Fingerprints {
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private Fingerprints() {}

    static void check(Object value, long fingerprint) throws IllegalAccessException {
        if (of(value) != fingerprint) {
            throw new ConcurrentModificationException(
                    "an argument changed while Rust borrowed it as `&mut`, so Rust's changes were not written back");
        }
    }

    static long of(Object value) throws IllegalAccessException {
        if (value instanceof Double || value instanceof Float) {
            return Double.doubleToLongBits(((Number) value).doubleValue());
        }
        if (value instanceof Long) {
            return (Long) value;
        }
        if (value instanceof Number || value instanceof String || value instanceof Boolean) {
            return value.hashCode();
        }
        long all = 0;
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                // Reading one may change the order.
                all += with(with(0, of(entry.getKey())), of(entry.getValue()));
            }
        } else if (value instanceof Collection) {
            for (Object element : (Collection<?>) value) {
                all = with(all, of(element));
            }
        } else if (value != null && value.getClass().isArray()) {
            all = Arrays.deepHashCode(new Object[] {value});
        } else if (value != null) {
            all = ofFields(value);
        }
        return all;
    }

    /** Only a value or a tuple is copied field by field. */
    private static long ofFields(Object value) throws IllegalAccessException {
        Class<?> type = value.getClass();
        String name = type.getName();
        if (value instanceof Path || name.startsWith("java.") || name.startsWith("org.rustlang.runtime.Range")) {
            return value.hashCode();
        }
        long all = type.hashCode();
        boolean isRecord = type.getSuperclass().getName().equals("java.lang.Record");
        for (Field field : isRecord ? type.getDeclaredFields() : type.getFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                all = with(all, of(field.get(value)));
            }
        }
        return all;
    }

    private static long with(long all, long next) {
        return Long.rotateLeft((all + next + 1) * SPREAD, 29);
    }
}
