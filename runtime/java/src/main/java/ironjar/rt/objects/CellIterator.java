package ironjar.rt.objects;

import ironjar.rt.boot.Program;
import ironjar.rt.boot.Reflection;
import ironjar.rt.stack.Handles;
import ironjar.rt.stack.Stack;
import java.util.NoSuchElementException;
import org.rustlang.runtime.RustIterator;

/** A Rust iterator. It looks one item ahead, and only when asked. */
final class CellIterator implements RustIterator<Object> {
    final Cell cell;

    /** Whether a step has left an item or a failure that {@link #next} has not given yet. */
    private boolean isAhead;

    private Object item;
    private Throwable failure;
    private boolean isExhausted;
    private boolean isClosed;

    private CellIterator(Cell cell) {
        this.cell = cell;
    }

    static Object of(Object cell) {
        return new CellIterator((Cell) cell);
    }

    @Override
    public boolean hasNext() {
        if (isClosed) {
            throw Cell.refusal("is closed");
        }
        if (isAhead) {
            cell.checkThread();
        } else if (!isExhausted) {
            cell.check(Cell.SHARED);
            lookAhead();
        }
        return isAhead;
    }

    @Override
    public Object next() {
        if (!hasNext()) {
            throw new NoSuchElementException("the Rust iterator is exhausted");
        }
        Object given = item;
        Throwable thrown = failure;
        isAhead = false;
        item = null;
        failure = null;
        if (thrown != null) {
            throw Reflection.rethrow(thrown);
        }
        return given;
    }

    @Override
    public void close() {
        try {
            Api.close(cell);
        } finally {
            // A Drop that panics has still closed it; a refusal on another thread has not.
            if ((cell.state.bits & CellState.ENDED) != 0 || cell.isAbandoned) {
                isClosed = true;
                item = null;
                failure = null;
            }
        }
    }

    private void lookAhead() {
        try {
            Object stepped = step();
            if (stepped == cell) {
                isExhausted = true;
                Api.close(cell);
                return;
            }
            item = stepped;
        } catch (Throwable thrown) {
            failure = thrown;
        }
        isAhead = true;
    }

    private Object step() throws Throwable {
        Stack stack = Stack.borrowForHook();
        Object result;
        try {
            result = Handles.get(Program.callObject(Handles.newLocal(cell, stack.top), 0, 0, 0, 0, 0, 0, stack.top));
        } catch (Throwable thrown) {
            throw stack.fail(thrown);
        }
        stack.release();
        return result;
    }
}
