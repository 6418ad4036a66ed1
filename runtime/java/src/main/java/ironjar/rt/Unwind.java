package ironjar.rt;

/** A panic on its way through Rust frames. */
final class Unwind extends Error {
    private static final long serialVersionUID = 1L;

    /** What a landing pad receives. */
    final long exception;

    private Unwind(long exception) {
        super(null, null, false, false);
        this.exception = exception;
    }

    static Unwind of(long exception) {
        return new Unwind(exception);
    }
}
