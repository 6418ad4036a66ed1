package org.rustlang.runtime;

/**
 * Unsafe Rust in a JAR that was built with {@code --checked} was about to use memory that is not its own.
 * The call is abandoned: no destructors ran. The rest of the library works.
 */
@Generated
public class RustMemoryError extends Error {
    private static final long serialVersionUID = 1L;

    /**
     * Makes an error.
     *
     * @param message the kind of fault, and the Rust line
     */
    public RustMemoryError(String message) {
        super(message);
    }
}
