package org.rustlang.runtime;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;

/**
 * The set that goes with {@link ContentMap}.
 *
 * @param <E> the type of its elements
 */
@Generated
public final class ContentSet<E> extends AbstractSet<E> implements Serializable {
    private static final long serialVersionUID = 1L;

    /** Has the elements as its keys. */
    private final ContentMap<E, ?> map;

    /** Whether it only shows a map's keys, and so cannot add any. */
    private final boolean isView;

    /** Makes an empty set. */
    public ContentSet() {
        map = new ContentMap<>();
        isView = false;
    }

    ContentSet(ContentMap<E, ?> map) {
        this.map = map;
        isView = true;
    }

    @Override
    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    @Override
    public boolean add(E element) {
        if (isView) {
            throw new UnsupportedOperationException();
        }
        int before = size();
        map.put(element, null);
        return size() != before;
    }

    @Override
    public boolean remove(Object element) {
        int before = size();
        map.remove(element);
        return size() != before;
    }

    @Override
    public boolean removeAll(Collection<?> others) {
        int before = size();
        for (Object other : others.toArray()) {
            map.remove(other);
        }
        return size() != before;
    }

    @Override
    public Iterator<E> iterator() {
        return map.keys();
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean equals(Object other) {
        return Structure.equal(this, other);
    }

    @Override
    public int hashCode() {
        return Structure.hash(this);
    }

    @Override
    public String toString() {
        return Structure.toString(this);
    }
}
