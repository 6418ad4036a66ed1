package org.rustlang.runtime;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/**
 * Compares, hashes and prints values by their content. It looks inside arrays, lists, sets and maps,
 * however they nest, and leaves any other object to its own methods; those of tuples and exported
 * values come back here. A value must not contain itself.
 */
@Generated
public final class Structure {
    private static final int SPREAD = 0x9E3779B9;

    private Structure() {}

    /**
     * Compares two values, in expected linear time. Order counts in arrays and lists, but not in sets and
     * maps. Floating-point numbers compare as by {@link Double#equals}: NaN equals itself, and 0.0 is
     * not -0.0.
     *
     * @param first a value, or null
     * @param second a value, or null
     * @return whether they have the same content
     */
    public static boolean equal(Object first, Object second) {
        if (first == second) {
            return true;
        }
        Kind kind = Kind.of(first);
        if (first == null || second == null || kind != Kind.of(second)) {
            return false;
        }
        if (kind == Kind.OTHER || kind == Kind.PRIMITIVES) {
            return Objects.deepEquals(first, second);
        }
        Collection<?> these = kind.members(first);
        Collection<?> those = kind.members(second);
        if (these.size() != those.size()) {
            return false;
        }
        return kind.isOrdered() ? equalInOrder(these, those) : equalInAnyOrder(kind, these, those);
    }

    /**
     * Hashes a value, so that values which are {@link #equal} have the same hash. The number may
     * differ from the value's own {@code hashCode}, and from one run to the next.
     *
     * @param value a value, or null
     * @return its hash
     */
    public static int hash(Object value) {
        Kind kind = Kind.of(value);
        if (kind == Kind.OTHER) {
            return Objects.hashCode(value);
        }
        if (kind == Kind.PRIMITIVES) {
            return Arrays.deepHashCode(new Object[] {value});
        }
        int hash = 1;
        for (Object member : kind.members(value)) {
            hash = (kind.isOrdered() ? hash * SPREAD : hash) + scramble(hash(kind.content(member)));
        }
        return hash;
    }

    /**
     * Prints a value: arrays, lists and sets as {@code [1, 2]}, and maps as <code>{a=1, b=2}</code>.
     *
     * @param value a value, or null
     * @return its text
     */
    public static String toString(Object value) {
        Kind kind = Kind.of(value);
        if (kind == Kind.OTHER) {
            return String.valueOf(value);
        }
        StringJoiner text = kind == Kind.MAP ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ", "[", "]");
        if (kind == Kind.PRIMITIVES) {
            for (int i = 0, length = Array.getLength(value); i < length; i++) {
                text.add(String.valueOf(Array.get(value, i)));
            }
        } else if (kind == Kind.MAP) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                text.add(toString(entry.getKey()) + "=" + toString(entry.getValue()));
            }
        } else {
            for (Object member : kind.members(value)) {
                text.add(toString(member));
            }
        }
        return text.toString();
    }

    private static boolean equalInOrder(Collection<?> these, Collection<?> those) {
        Iterator<?> others = those.iterator();
        for (Object member : these) {
            if (!others.hasNext() || !equal(member, others.next())) {
                return false;
            }
        }
        return !others.hasNext();
    }

    /** It counts, since a Java set can hold two arrays with the same content. */
    private static boolean equalInAnyOrder(Kind kind, Collection<?> these, Collection<?> those) {
        Map<Key, int[]> unmatched = new HashMap<>();
        for (Object member : these) {
            int[] count = {1};
            int[] earlier = unmatched.putIfAbsent(new Key(kind.content(member)), count);
            if (earlier != null) {
                earlier[0]++;
            }
        }
        for (Object member : those) {
            int[] count = unmatched.get(new Key(kind.content(member)));
            if (count == null || count[0]-- == 0) {
                return false;
            }
        }
        return true;
    }

    /** Without this, all sets of numbers with the same sum would collide. */
    private static int scramble(int hash) {
        int mixed = (hash ^ hash >>> 16) * SPREAD + 1;
        mixed = (mixed ^ mixed >>> 15) * SPREAD;
        return mixed ^ mixed >>> 16;
    }

    private enum Kind {
        PRIMITIVES,
        ARRAY,
        LIST,
        SET,
        MAP,
        OTHER;

        static Kind of(Object value) {
            // The common leaves come first, as a failing test for an interface is slow.
            if (value == null || value instanceof String || value instanceof Number) {
                return OTHER;
            }
            if (value.getClass().isArray()) {
                return value instanceof Object[] ? ARRAY : PRIMITIVES;
            }
            return value instanceof List ? LIST : value instanceof Set ? SET : value instanceof Map ? MAP : OTHER;
        }

        boolean isOrdered() {
            return this == ARRAY || this == LIST;
        }

        Collection<?> members(Object value) {
            if (this == ARRAY) {
                return Arrays.asList((Object[]) value);
            }
            return this == MAP ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value;
        }

        Object content(Object member) {
            if (this != MAP) {
                return member;
            }
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) member;
            return new Object[] {entry.getKey(), entry.getValue()};
        }
    }

    private static final class Key {
        private final Object value;

        Key(Object value) {
            this.value = value;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key && equal(value, ((Key) other).value);
        }

        @Override
        public int hashCode() {
            return hash(value);
        }
    }
}
