package org.rustlang.runtime;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * A map that finds an array by its content, as {@link Structure} compares it, and keeps the order of
 * insertion. Rust gives one where the keys have arrays. A key must not change while it is in the map.
 *
 * @param <K> the type of its keys
 * @param <V> the type of its values
 */
@Generated
public final class ContentMap<K, V> extends AbstractMap<K, V> implements Serializable {
    private static final long serialVersionUID = 1L;

    /** Each key's entry. */
    private final LinkedHashMap<ContentKey, Entry<K, V>> entries = new LinkedHashMap<>();

    /** Makes an empty map. */
    public ContentMap() {}

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(new ContentKey(key));
    }

    @Override
    public V get(Object key) {
        return valueOf(entries.get(new ContentKey(key)));
    }

    @Override
    public V put(K key, V value) {
        Entry<K, V> known = entries.putIfAbsent(new ContentKey(key), new SimpleEntry<>(key, value));
        return known == null ? null : known.setValue(value);
    }

    @Override
    public V remove(Object key) {
        return valueOf(entries.remove(new ContentKey(key)));
    }

    private V valueOf(Entry<K, V> entry) {
        return entry == null ? null : entry.getValue();
    }

    @Override
    public Set<K> keySet() {
        return new ContentSet<>(this);
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            @Override
            public Iterator<Entry<K, V>> iterator() {
                return entries.values().iterator();
            }

            @Override
            public int size() {
                return entries.size();
            }
        };
    }

    /** The keys, for the set that is a view of them. */
    Iterator<K> keys() {
        return super.keySet().iterator();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Map && Structure.equal(this, other);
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
