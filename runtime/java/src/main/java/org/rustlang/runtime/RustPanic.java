package org.rustlang.runtime;

/** A Rust panic that reached Java. The Rust frames were unwound, and the library stays usable. */
@Generated
public class RustPanic extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * Makes a panic.
     *
     * @param message the panic's message
     */
    public RustPanic(String message) {
        super(message);
    }
}
