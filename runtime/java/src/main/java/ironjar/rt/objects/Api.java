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
        if (!(cell instanceof Cell)) {
            closeForeign(cell);
            return;
        }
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

    /** Two JARs may have one class, which then gets the cells of both. A mock has none. */
    private static void closeForeign(Object cell) {
        if (cell == null) {
            return;
        }
        Class<?> type = cell.getClass();
        try {
            Class<?> api = Class.forName(type.getName().replaceFirst("Cell$", "Api"), true, type.getClassLoader());
            Reflection.invoke(api.getMethod("close", Object.class), null, cell);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("another JAR's runtime is not as expected", e);
        }
    }
}
