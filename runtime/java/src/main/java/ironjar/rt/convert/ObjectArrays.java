package ironjar.rt.convert;

import java.lang.reflect.Array;

/** The arrays of objects that generated bindings pass and receive. */
final class ObjectArrays {
    private ObjectArrays() {}

    static Object create(Object elementClass, long length) {
        return Array.newInstance((Class<?>) elementClass, Math.toIntExact(length));
    }

    static Object classOf(Object elementClass) {
        return create(elementClass, 0).getClass();
    }

    static long length(Object array) {
        return ((Object[]) array).length;
    }

    static Object get(Object array, long index) {
        return ((Object[]) array)[(int) index];
    }

    static void set(Object array, long index, Object element) {
        ((Object[]) array)[(int) index] = element;
    }
}
