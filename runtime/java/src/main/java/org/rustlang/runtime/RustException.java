package org.rustlang.runtime;

/**
 * The {@code Err} of a Rust {@code Result}. Its message is the error's {@code Display} text. An exported
 * error type has a subclass of its own, which also carries the error.
 */
@Generated
public class RustException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * Makes an exception whose cause {@link #initCause} can still set.
     *
     * @param message the error's text
     */
    public RustException(String message) {
        super(message);
    }

    /**
     * Makes an exception with a cause.
     *
     * @param message the error's text
     * @param cause the error's source, or null if it has none
     */
    public RustException(String message, Throwable cause) {
        super(message, cause);
    }
}
