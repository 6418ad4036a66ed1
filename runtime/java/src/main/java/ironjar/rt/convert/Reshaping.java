package ironjar.rt.convert;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns what a Java method gave into the collections that an exported function would take.
 *
 * <p>A shape is a primitive's descriptor for an array of it, or a dot for anything else. The letters l, s, m and o
 * stand for a list, a set, a map and an option, and the shapes of their contents follow them.
 */
final class Reshaping {
    private static final String LETTERS = "ZBSIJFD";
    private static final Class<?>[] PRIMITIVES = {
        boolean.class, byte.class, short.class, int.class, long.class, float.class, double.class
    };

    private Reshaping() {}

    static Object reshape(Object object, Object shape) {
        return reshape(object, (String) shape, 0);
    }

    private static Object reshape(Object object, String shape, int start) {
        char letter = shape.charAt(start);
        if (object == null || letter == '.') {
            return object;
        } else if (letter == 'o') {
            return reshape(object instanceof Optional ? ((Optional<?>) object).orElse(null) : object, shape, start + 1);
        } else if (letter == 'm') {
            Map<Object, Object> map = new LinkedHashMap<>();
            int values = end(shape, start + 1);
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
                map.put(reshape(entry.getKey(), shape, start + 1), reshape(entry.getValue(), shape, values));
            }
            return map;
        } else if (letter != 'l' && letter != 's') {
            return primitives(object, PRIMITIVES[LETTERS.indexOf(letter)]);
        }
        List<Object> list = new ArrayList<>();
        for (Object element : elements(object)) {
            list.add(reshape(element, shape, start + 1));
        }
        return letter == 's' ? new LinkedHashSet<>(list) : list;
    }

    private static int end(String shape, int start) {
        char letter = shape.charAt(start);
        if (letter == 'm') {
            return end(shape, end(shape, start + 1));
        }
        return Character.isLowerCase(letter) ? end(shape, start + 1) : start + 1;
    }

    private static Object primitives(Object object, Class<?> primitive) {
        if (object.getClass().getComponentType() == primitive) {
            return object;
        }
        List<Object> elements = elements(object);
        Object array = Array.newInstance(primitive, elements.size());
        // Reflection would round a long to a float.
        Class<?> box = Array.get(Array.newInstance(primitive, 1), 0).getClass();
        for (int index = 0; index < elements.size(); index++) {
            Array.set(array, index, box.cast(Values.nonNull(elements.get(index), "a " + primitive)));
        }
        return array;
    }

    private static List<Object> elements(Object object) {
        List<Object> elements = new ArrayList<>();
        if (object.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(object); index++) {
                elements.add(Array.get(object, index));
            }
        } else {
            for (Object element : (Iterable<?>) object) {
                elements.add(element);
            }
        }
        return elements;
    }
}
