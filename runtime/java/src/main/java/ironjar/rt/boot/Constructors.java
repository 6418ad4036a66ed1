package ironjar.rt.boot;

import ironjar.rt.stack.Stack;

/** Runs the functions in Rust's {@code .init_array}, once, on the first thread that enters the JAR. */
final class Constructors {
    private static boolean hasBegun;
    private static boolean hasEnded;
    private static Throwable failure;

    private Constructors() {}

    /** Other threads wait. Gives false to a constructor that comes back in through Java. */
    static synchronized boolean run() {
        if (!hasBegun) {
            // Up to the first constructor, a failure leaves nothing behind, and the next call tries again.
            Stack stack = Stack.borrowForHook();
            hasBegun = true;
            try {
                Program.construct(stack.top);
                hasEnded = true;
            } catch (Throwable thrown) {
                // In case there is no room for the call.
                failure = thrown;
                failure = stack.fail(thrown);
            }
            if (hasEnded) {
                stack.release();
            }
        }
        if (failure != null) {
            throw new LinkageError("a constructor of the Rust code failed, and cannot run twice: " + failure, failure);
        }
        return hasEnded;
    }
}
