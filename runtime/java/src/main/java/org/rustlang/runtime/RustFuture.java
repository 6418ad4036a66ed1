package org.rustlang.runtime;

import java.util.concurrent.CompletableFuture;

/**
 * The result of a Rust future, which is already running.
 *
 * <p>Cancelling it drops the Rust future, and so does completing it from outside, as {@code orTimeout}
 * does. As with any {@link CompletableFuture}, cancelling a dependent stage leaves this one running.
 *
 * @param <T> the type of the result, which is null only where Rust has {@code None} or {@code ()}
 */
@Generated
public class RustFuture<T> extends CompletableFuture<T> {
    /** Makes a future that no Rust code completes, such as a test needs. */
    public RustFuture() {}
}
