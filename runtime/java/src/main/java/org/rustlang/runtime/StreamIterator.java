package org.rustlang.runtime;

import java.util.NoSuchElementException;
import java.util.concurrent.CompletionException;

/** Waits for each item of a stream. */
final class StreamIterator<T> implements RustIterator<T> {
    private final RustStream<T> stream;

    /** Whether a request has left an item or a failure that {@link #next} has not given yet. */
    private boolean isAhead;

    private Throwable failure;

    StreamIterator(RustStream<T> stream) {
        this.stream = stream;
    }

    @Override
    public boolean hasNext() {
        if (!isAhead) {
            try {
                isAhead = stream.advance().join();
            } catch (CompletionException wrapped) {
                failure = wrapped.getCause() == null ? wrapped : wrapped.getCause();
                isAhead = true;
            }
        }
        return isAhead;
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException("the Rust stream has ended");
        }
        Throwable thrown = failure;
        isAhead = false;
        failure = null;
        return thrown == null ? stream.current() : rethrow(thrown);
    }

    @Override
    public void close() {
        isAhead = false;
        failure = null;
        stream.close();
    }

    @SuppressWarnings("unchecked")
    private <E extends Throwable> T rethrow(Throwable thrown) throws E {
        throw (E) thrown;
    }
}
