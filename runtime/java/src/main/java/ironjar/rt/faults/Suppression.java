package ironjar.rt.faults;

import ironjar.rt.boot.Program;
import ironjar.rt.stack.Handles;
import ironjar.rt.stack.Stack;

/** Exceptions from a {@code Drop} that runs while something else unwinds. */
final class Suppression {
    private Suppression() {}

    /** As {@link Stack#unwindWith}, for an import with no result. It returns if the exception is suppressed. */
    static void suppressOrUnwind(Throwable thrown, long sp) throws Throwable {
        Stack.of(sp).noteThrown(thrown);
        if (thrown instanceof Unwind
                || Stack.of(sp).abandonedBy != null
                || Program.suppressThrowable(Handles.newGlobal(thrown), sp) == 0) {
            throw Stack.unwindWith(thrown, sp);
        }
    }

    /** Takes two handles. A program's panic has no throwable, since its hook has printed it. */
    static void add(long first, long later) {
        Throwable carrier = (Throwable) Handles.get(first);
        Throwable thrown = (Throwable) Handles.get(later);
        try {
            if (carrier == null) {
                System.err.print("Suppressed: ");
                thrown.printStackTrace();
            } else if (carrier != thrown) {
                carrier.addSuppressed(thrown);
            }
        } catch (OutOfMemoryError noHeap) {
            // The first failure still reaches the caller.
        }
    }
}
