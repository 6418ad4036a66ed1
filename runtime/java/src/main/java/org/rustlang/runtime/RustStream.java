package org.rustlang.runtime;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An asynchronous sequence, which makes an item only when it is asked for one. It can be read once. It
 * keeps what it borrowed until it ends, fails, or is closed or collected.
 *
 * @param <T> the type of the items, which are null only where Rust has {@code None} or {@code ()}
 */
@Generated
public interface RustStream<T> extends Iterable<T>, AutoCloseable {
    /**
     * Asks for the next item. The previous request must have completed. Cancelling a request closes the
     * stream.
     *
     * @return true once {@link #current} has the item, or false at the end
     */
    CompletableFuture<Boolean> advance();

    /**
     * Gives what the last request found.
     *
     * @return the item
     */
    T current();

    /** Drops the Rust stream, and cancels a request that is pending. Closing it again does nothing. */
    @Override
    void close();

    /**
     * Passes each remaining item to an action, with no thread waiting in between, and then closes the stream.
     *
     * @param action runs on the caller's thread while items are ready, and else on the one that made them
     * @return completes at the end of the stream. Cancelling it closes the stream
     */
    default CompletableFuture<Void> forEachAsync(Consumer<? super T> action) {
        return StreamDrain.start(this, action);
    }

    /**
     * Views the remaining items as an iterator that blocks, and throws what the stream fails with.
     *
     * @return an iterator, whose {@code close} closes this stream
     */
    @Override
    default RustIterator<T> iterator() {
        return new StreamIterator<>(this);
    }

    /**
     * Views the remaining items as a stream that blocks. Closing that closes this one.
     *
     * @return a lazy, sequential and ordered stream
     */
    default Stream<T> stream() {
        return iterator().stream();
    }
}
