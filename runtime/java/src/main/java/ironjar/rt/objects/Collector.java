package ironjar.rt.objects;

import ironjar.rt.boot.Program;
import ironjar.rt.faults.Faults;
import ironjar.rt.faults.Reserve;
import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import ironjar.rt.threads.ThreadLocals;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Tracks objects, and frees those whose cells the JVM has collected. Only threads that hold no Rust lock do that. */
final class Collector {
    static final ReferenceQueue<Cell> QUEUE = new ReferenceQueue<>();

    /** A stack's borrower looks for a backlog once for so many new objects. */
    static final int OBJECTS_PER_TIDY = 128;

    private static final ObjectList[] LISTS = new ObjectList[64];
    private static final Counter TRACKED = new Counter();
    private static final AtomicLong UNFREED = new AtomicLong();
    private static final AtomicInteger BUSY = new AtomicInteger();

    /** It changes with each collected object that is dealt with. */
    static volatile int progress;

    static {
        for (int i = 0; i < LISTS.length; i++) {
            LISTS[i] = new ObjectList();
        }
        Sweeper.watchLoader();
        Stack.housekeeper = new Pressure();
    }

    private Collector() {}

    /** Runs the static initialiser. */
    static void initialise() {}

    static ObjectList listOf(Stack stack) {
        return LISTS[stack.index & LISTS.length - 1];
    }

    static void track(CellState state, Stack stack) {
        Sweeper.watchForCollections();
        TRACKED.add(1);
        if (++stack.objectsMade % OBJECTS_PER_TIDY == 0) {
            stack.tidiesOnRelease = true;
        }
        // Last, so that an object whose creation overflowed is never freed from here.
        state.list.add(state);
    }

    /** For an object that is about to be freed. The JVM's collector has no more work with it. */
    static void untrack(CellState state) {
        if (state.list.remove(state)) {
            TRACKED.add(-1);
        } else {
            UNFREED.decrementAndGet();
        }
        state.clear();
    }

    /** For an object that cannot be freed, unless the release of a lease does it after all. */
    static void giveUp(CellState state) {
        if (state.list.remove(state)) {
            TRACKED.add(-1);
            UNFREED.incrementAndGet();
        }
    }

    /** How many objects a collection might free. */
    static long tracked() {
        return TRACKED.sum();
    }

    static long live() {
        return TRACKED.sum() + UNFREED.get();
    }

    /** Frees collected objects until the JVM has reported none for this long. {@code first} may be null. */
    static void freeUntilQuiet(Reference<?> first, long millis) {
        Reference<?> collected = first != null ? first : take(QUEUE, millis);
        if (collected == null) {
            return;
        }
        for (; collected != null; collected = take(QUEUE, millis)) {
            BUSY.incrementAndGet();
            try {
                for (; collected != null; collected = QUEUE.poll()) {
                    free((CellState) collected);
                    progress++;
                }
            } finally {
                BUSY.decrementAndGet();
            }
        }
        StackPool.trimIdleHeaps();
    }

    /** Whether collected objects are waiting for the threads that free them. */
    static boolean hasBacklog() {
        return BUSY.get() > 0;
    }

    /** Gives null if the time runs out. An interrupt is left set. */
    static Reference<?> take(ReferenceQueue<?> queue, long millis) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return queue.remove(millis);
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void free(CellState state) {
        if (!state.close()) {
            // No release can come for a cell that is unreachable: its borrower was abandoned.
            if ((state.bits & CellState.BORROWS) != 0) {
                giveUp(state);
            }
        } else if (state.list instanceof ThreadBoundObjects) {
            ((ThreadBoundObjects) state.list).post(state);
        } else {
            drop(state, null);
        }
    }

    /** @param locals those of an ended thread, or null for the current thread's */
    static void drop(CellState state, ThreadLocals locals) {
        untrack(state);
        Stack stack = null;
        for (int attempt = 0; stack == null; attempt++) {
            try {
                stack = Stack.borrowForHook();
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
        stack.isTidying = true;
        try {
            if (locals != null) {
                stack.use(locals);
            }
            Program.freeObject(state.address, stack.top);
        } catch (Throwable thrown) {
            Faults.dropFailed(stack.fail(thrown));
            return;
        }
        stack.release();
    }
}
