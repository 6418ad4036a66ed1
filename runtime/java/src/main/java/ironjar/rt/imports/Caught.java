package ironjar.rt.imports;

import ironjar.rt.faults.Reserve;
import ironjar.rt.stack.Handles;
import ironjar.rt.stack.Stack;

/** Hands Rust what a {@code jvm:try:} import threw. */
public final class Caught {
    /**
     * How many stacks hold a throwable. A thread looks only for its own, which it counted itself, so
     * it reads this with no lock, and the JIT can move the test out of a loop.
     */
    private static int waiting;

    private Caught() {}

    static void keep(Throwable thrown, long sp) {
        Stack.resume(sp);
        if (thrown instanceof OutOfMemoryError) {
            Reserve.spend();
        }
        Stack stack = Stack.of(sp);
        synchronized (Caught.class) {
            waiting += stack.caught == null ? 1 : 0;
            stack.caught = thrown;
        }
    }

    /** A global handle to what the last import threw, or 0. */
    static long take(long sp) {
        return waiting == 0 ? 0 : takeOwn(sp);
    }

    private static long takeOwn(long sp) {
        Stack stack = Stack.of(sp);
        Throwable thrown = stack.caught;
        if (thrown != null) {
            synchronized (Caught.class) {
                waiting--;
                stack.caught = null;
            }
        }
        return Handles.newGlobal(thrown);
    }
}
