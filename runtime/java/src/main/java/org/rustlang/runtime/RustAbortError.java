package org.rustlang.runtime;

/**
 * A call into Rust was abandoned where a native process would have ended. No destructors ran: what
 * the call owned is leaked, and the locks that it held stay held. The rest of the library works.
 */
@Generated
public class RustAbortError extends Error {
    private static final long serialVersionUID = 1L;

    /**
     * Makes an error.
     *
     * @param message why the call was abandoned
     */
    public RustAbortError(String message) {
        super(message);
    }
}
