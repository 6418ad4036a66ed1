package ironjar.rt.objects;

import ironjar.rt.stack.Extension;
import ironjar.rt.stack.Stack;
import ironjar.rt.threads.ThreadLocals;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** One thread's objects that are not Send. They are dropped on that thread, or after it has ended. */
final class ThreadBoundObjects extends ObjectList implements Consumer<ThreadLocals> {
    /** For each bit of {@link Stack#threadsWithGarbage}, how many threads want it set. */
    private static int[] threadsPerBit;

    final Thread thread;

    /** Those that are closed, and wait for their thread. */
    private final Queue<CellState> garbage = new ArrayDeque<>(0);

    private volatile boolean hasGarbage;

    /** The thread that drops the objects in place of the ended one. */
    private volatile Thread heir;

    private boolean isEvicted;

    /** Whether the thread has made any since {@link #takeNews}. */
    private boolean hasNews;

    private ThreadBoundObjects(Thread thread) {
        this.thread = thread;
    }

    static ThreadBoundObjects of(long sp) {
        Stack.threadLocals(sp);
        ThreadLocals locals = Stack.of(sp).threadLocals;
        if (locals.boundObjects == null) {
            locals.boundObjects = new ThreadBoundObjects(locals.creator);
        }
        ThreadBoundObjects boundObjects = (ThreadBoundObjects) locals.boundObjects;
        boundObjects.hasNews = true;
        return boundObjects;
    }

    /** Whether the current thread has made any since it last asked. */
    static boolean takeNews() {
        ThreadBoundObjects boundObjects = ofCurrentThread();
        boolean hasNews = boundObjects != null && boundObjects.hasNews;
        if (hasNews) {
            boundObjects.hasNews = false;
        }
        return hasNews;
    }

    private static ThreadBoundObjects ofCurrentThread() {
        ThreadLocals locals = ThreadLocals.latest();
        return locals == null ? null : (ThreadBoundObjects) locals.boundObjects;
    }

    /** Those of the current thread if it has any to drop, or null. */
    static ThreadBoundObjects withGarbage() {
        ThreadBoundObjects boundObjects = ofCurrentThread();
        return boundObjects != null && boundObjects.hasGarbage ? boundObjects : null;
    }

    boolean mayDropHere() {
        Thread current = Extension.caller();
        return current == thread || current == heir;
    }

    /** Hands over a closed object with no borrows. It leaks if the thread's destructors have run. */
    synchronized void post(CellState state) {
        if (!isEvicted) {
            garbage.add(state);
            setHasGarbage(true);
        }
    }

    /** @param locals null on the objects' own thread */
    void dropGarbage(ThreadLocals locals) {
        for (CellState state; isUsable(locals) && (state = takeGarbage()) != null; ) {
            Collector.drop(state, locals);
        }
    }

    /**
     * Drops all objects of an ended thread, reachable or not: no thread can use them, and they may need
     * thread-locals that are about to go. The newest go first, as they may borrow from older ones.
     */
    @Override
    public void accept(ThreadLocals locals) {
        heir = Thread.currentThread();
        dropGarbage(locals);
        for (CellState state; isUsable(locals) && (state = newest()) != null; ) {
            if (state.close()) {
                Collector.drop(state, locals);
            } else {
                Collector.giveUp(state);
            }
        }
        dropGarbage(locals);
        heir = null;
        synchronized (this) {
            isEvicted = true;
            garbage.clear();
            setHasGarbage(false);
        }
        for (CellState state; (state = newest()) != null; ) {
            Collector.giveUp(state);
        }
    }

    /** An abandoned Drop takes the thread-locals with it. */
    private static boolean isUsable(ThreadLocals locals) {
        return locals == null || locals.thread != null;
    }

    private synchronized CellState takeGarbage() {
        CellState state = garbage.poll();
        setHasGarbage(!garbage.isEmpty());
        return state;
    }

    private void setHasGarbage(boolean has) {
        if (has == hasGarbage) {
            return;
        }
        int bit = (int) thread.getId() & Long.SIZE - 1;
        synchronized (ThreadBoundObjects.class) {
            if (threadsPerBit == null) {
                threadsPerBit = new int[Long.SIZE];
            }
            hasGarbage = has;
            threadsPerBit[bit] += has ? 1 : -1;
            long others = Stack.threadsWithGarbage & ~(1L << bit);
            Stack.threadsWithGarbage = threadsPerBit[bit] > 0 ? others | 1L << bit : others;
        }
    }
}
