package ironjar.rt.faults;

import ironjar.rt.stack.Stack;

/** A panic on its way through Rust frames. */
public final class Unwind extends Error {
    private static final long serialVersionUID = 1L;

    /** What a landing pad receives. It reads this at once, so a later panic may overwrite it. */
    public long exception;

    public Unwind() {
        super(null, null, false, false);
    }

    static Unwind of(long exception, long sp) {
        Unwind unwind = Stack.of(sp).unwind;
        unwind.exception = exception;
        return unwind;
    }
}
