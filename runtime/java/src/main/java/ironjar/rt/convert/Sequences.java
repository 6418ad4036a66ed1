package ironjar.rt.convert;

import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Set;

/** The collections and iterators that cross in exported functions. Rust checks each element itself. */
@SuppressWarnings("unchecked")
final class Sequences {
    private Sequences() {}

    static Object listElements(Object list) {
        return elements((List<?>) Values.nonNull(list, "a List"));
    }

    static Object setElements(Object set) {
        return elements((Set<?>) Values.nonNull(set, "a Set"));
    }

    /** Each key, followed by its value. */
    static Object mapEntries(Object object) {
        Map<?, ?> map = (Map<?, ?>) Values.nonNull(object, "a Map");
        int size = map.size();
        List<Object> flat = new ArrayList<>(2 * Math.max(0, Math.min(size, 1 << 20)));
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            flat.add(entry.getKey());
            flat.add(entry.getValue());
        }
        checkUnchanged(size, flat.size() / 2);
        return flat.toArray();
    }

    private static Object[] elements(Collection<?> collection) {
        int size = collection.size();
        Object[] elements = collection.getClass() == ArrayList.class ? collection.toArray() : walk(collection, size);
        checkUnchanged(size, elements.length);
        return elements;
    }

    /** Unlike {@code toArray}, this ends on a collection that keeps changing. */
    private static Object[] walk(Collection<?> collection, int size) {
        List<Object> elements = new ArrayList<>(Math.max(0, Math.min(size, 1 << 20)));
        for (Iterator<?> rest = collection.iterator(); elements.size() <= size && rest.hasNext(); ) {
            elements.add(rest.next());
        }
        return elements.toArray();
    }

    private static void checkUnchanged(long oldSize, int size) {
        if (size != oldSize) {
            throw new ConcurrentModificationException(
                    "a collection went from " + oldSize + " to " + size + " elements during a call into Rust");
        }
    }

    static long length(Object array) {
        return ((Object[]) array).length;
    }

    static Object get(Object array, long index) {
        return ((Object[]) array)[(int) index];
    }

    static Object newList(long capacity) {
        return new ArrayList<>(Slices.arrayLength(capacity));
    }

    static Object newSet(long capacity) {
        return new LinkedHashSet<>(buckets(capacity));
    }

    static Object newMap(long capacity) {
        return new LinkedHashMap<>(buckets(capacity));
    }

    private static int buckets(long capacity) {
        return (int) (Slices.arrayLength(capacity) / 0.75 + 1);
    }

    static void append(Object list, Object element) {
        ((ArrayList<Object>) list).add(element);
    }

    static void add(Object set, Object element) {
        ((LinkedHashSet<Object>) set).add(element);
    }

    static void put(Object map, Object key, Object value) {
        ((LinkedHashMap<Object, Object>) map).put(key, value);
    }

    static void writeBackList(Object content, Object target, long oldSize) {
        List<Object> from = (List<Object>) content;
        List<Object> to = (List<Object>) target;
        if (from.size() != oldSize) {
            writeBackSet(from, to, oldSize);
            return;
        }
        // Unlike clearing it, this works for a list of fixed size.
        checkUnchanged(oldSize, to.size());
        ListIterator<Object> elements = from.listIterator();
        to.replaceAll(old -> elements.next());
    }

    static void writeBackSet(Object content, Object target, long oldSize) {
        Collection<Object> to = (Collection<Object>) target;
        checkUnchanged(oldSize, to.size());
        to.clear();
        to.addAll((Collection<?>) content);
    }

    static void writeBackMap(Object content, Object target, long oldSize) {
        Map<Object, Object> to = (Map<Object, Object>) target;
        checkUnchanged(oldSize, to.size());
        to.clear();
        to.putAll((Map<?, ?>) content);
    }

    static Object iterator(Object object) {
        return Iterator.class.cast(object);
    }

    static boolean hasNext(Object iterator) {
        return ((Iterator<?>) iterator).hasNext();
    }

    static Object next(Object iterator) {
        return ((Iterator<?>) iterator).next();
    }
}
