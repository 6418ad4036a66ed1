package ironjar.rt.convert;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.rustlang.runtime.Structure;

/**
 * Finds the unsigned integers inside the fields of exported classes. It is public for those, and not for users.
 *
 * <p>A layout says where a value has them. It is a letter for a number or an array, a dot for anything
 * else, or brackets around the layouts of a collection's or a tuple's type arguments.
 */
public final class Layouts {
    /** Replaces what a layout marks with a letter. */
    interface Leaves {
        Object replace(Object leaf, char letter);
    }

    private Layouts() {}

    /**
     * Prints a value as {@link Structure} does, but with no signs.
     *
     * @param value a value, or null
     * @param layout marks the {@code Long}s and the arrays that have the bits of unsigned numbers
     * @return its text
     */
    public static String show(Object value, String layout) {
        return Structure.toString(replaced(value, layout, (leaf, letter) -> printable(leaf)));
    }

    private static Object printable(Object leaf) {
        if (leaf instanceof Long) {
            return new BigInteger(Long.toUnsignedString((Long) leaf));
        }
        if (!leaf.getClass().isArray()) {
            return leaf;
        }
        // Like an array, it equals only itself.
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int i = 0, length = Array.getLength(leaf); i < length; i++) {
            text.add(Long.toUnsignedString(Unsigned.valueOf((Number) Array.get(leaf, i))));
        }
        return text;
    }

    /** Gives the value itself if no leaf changes, and else a copy. */
    static Object replaced(Object value, String layout, Leaves leaves) {
        if (value == null || layout.equals(".")) {
            return value;
        }
        if (layout.length() == 1) {
            return leaves.replace(value, layout.charAt(0));
        }
        List<String> layouts = arguments(layout);
        Object[] members = members(value, layouts.size());
        boolean hasChanged = false;
        for (int i = 0; i < members.length; i++) {
            Object member = replaced(members[i], layouts.get(i % layouts.size()), leaves);
            hasChanged |= member != members[i];
            members[i] = member;
        }
        return hasChanged ? like(value, members) : value;
    }

    private static List<String> arguments(String layout) {
        List<String> arguments = new ArrayList<>();
        for (int start = 1, at = 1, depth = 0; at < layout.length() - 1; at++) {
            depth += layout.charAt(at) == '[' ? 1 : layout.charAt(at) == ']' ? -1 : 0;
            if (depth == 0) {
                arguments.add(layout.substring(start, at + 1));
                start = at + 1;
            }
        }
        return arguments;
    }

    private static Object[] members(Object value, int tupleLength) {
        List<Object> members = new ArrayList<>();
        if (value instanceof Collection) {
            members.addAll((Collection<?>) value);
        } else if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                members.add(entry.getKey());
                members.add(entry.getValue());
            }
        } else {
            try {
                for (int i = 0; i < tupleLength; i++) {
                    members.add(value.getClass().getField("_" + i).get(value));
                }
            } catch (ReflectiveOperationException e) {
                throw new ClassCastException(value.getClass().getName() + " is no collection and no tuple");
            }
        }
        return members.toArray();
    }

    /** A collection that finds its keys by content is copied as one. Few JARs have those classes. */
    @SuppressWarnings("unchecked")
    private static <T> T emptyLike(Object original, T usual) {
        Class<?> type = original.getClass();
        try {
            return type.getName().startsWith("org.rustlang.")
                    ? (T) type.getConstructor().newInstance()
                    : usual;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type + " is not as expected", e);
        }
    }

    private static Object like(Object original, Object[] members) {
        if (original instanceof Map) {
            Map<Object, Object> map = emptyLike(original, new LinkedHashMap<>());
            for (int i = 0; i < members.length; i += 2) {
                map.put(members[i], members[i + 1]);
            }
            return map;
        }
        if (original instanceof Collection) {
            List<Object> all = Arrays.asList(members);
            Collection<Object> copy =
                    original instanceof Set ? emptyLike(original, new LinkedHashSet<>()) : new ArrayList<>();
            copy.addAll(all);
            return copy;
        }
        try {
            return original.getClass().getConstructors()[0].newInstance(members);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a tuple's class is not as expected", e);
        }
    }
}
