package org.rustlang.runtime;

import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A lazy Rust iterator. It keeps what it borrowed until it is exhausted, closed or collected, so close
 * one that you leave early. Like most iterators, it is for one thread at a time.
 *
 * <p>If making an item fails, {@link #hasNext} gives true and {@link #next} throws.
 *
 * @param <T> the type of the items, which are null only where Rust has {@code None}
 */
@Generated
public interface RustIterator<T> extends Iterator<T>, AutoCloseable {
    /**
     * Drops the Rust iterator, after which {@link #hasNext} and {@link #next} throw
     * {@link IllegalStateException}. Closing it again does nothing.
     */
    @Override
    void close();

    /**
     * Views the remaining items as a stream. Closing the stream closes this iterator.
     *
     * @return a lazy, sequential and ordered stream
     */
    default Stream<T> stream() {
        Spliterator<T> items = Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED);
        return StreamSupport.stream(items, false).onClose(this::close);
    }
}
