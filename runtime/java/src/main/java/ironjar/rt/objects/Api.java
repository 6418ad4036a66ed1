package ironjar.rt.objects;

import ironjar.rt.boot.Program;
import ironjar.rt.boot.Reflection;
import ironjar.rt.stack.Stack;

/** What the exported classes, which are in other packages, call in the runtime. It is not for users. */
public final class Api {
    private Api() {}

    /**
     * Closes an object, and never waits: if it is borrowed, the last release frees it. An object that is
     * closed, moved or abandoned is left as it is.
     *
     * @param cell the object's cell
     * @throws IllegalStateException if the type is not Send and this is not its thread
     */
    public static void close(Object cell) {
        Cell closing = (Cell) cell;
        if ((closing.state.bits & CellState.ENDED) != 0 || closing.isAbandoned) {
            return;
        }
        closing.checkThread();
        // First, so that a refusal leaves the object open.
        Stack stack = Stack.borrowForHook();
        try {
            boolean frees = closing.state.close();
            // This use also keeps the collector from closing the cell first.
            closing.wakeWaiter();
            if (frees) {
                Collector.untrack(closing.state);
                Program.freeObject(closing.state.address, stack.top);
            }
        } catch (Throwable thrown) {
            throw Reflection.rethrow(stack.fail(thrown));
        }
        stack.release();
    }
}
