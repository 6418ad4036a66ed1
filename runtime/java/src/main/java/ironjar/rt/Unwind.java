package ironjar.rt;

/** A panic on its way through Rust frames. */
final class Unwind extends Error {
    private static final long serialVersionUID = 1L;

    /** What a landing pad receives. It reads this at once, so a later panic may overwrite it. */
    long exception;

    Unwind() {
        super(null, null, false, false);
    }

    static Unwind of(long exception, long sp) {
        Unwind unwind = Stack.of(sp).unwind;
        unwind.exception = exception;
        return unwind;
    }
}
