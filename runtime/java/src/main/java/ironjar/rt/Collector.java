package ironjar.rt;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.concurrent.atomic.LongAdder;

/** Tracks objects, and frees those whose cells the JVM has collected. Only threads outside Rust do that. */
final class Collector {
    static final ReferenceQueue<Cell> QUEUE = new ReferenceQueue<>();

    /** A stack's borrower helps once for so many new objects. */
    static final int OBJECTS_PER_TIDY = 128;

    private static final Roster[] ROSTERS = new Roster[64];
    private static final LongAdder TRACKED = new LongAdder();
    private static final LongAdder UNFREED = new LongAdder();

    static {
        for (int i = 0; i < ROSTERS.length; i++) {
            ROSTERS[i] = new Roster();
        }
        Sweeper.watchLoader();
        Stack.housekeeper = new Pressure();
    }

    private Collector() {}

    /** Runs the static initialiser. */
    static void initialise() {}

    static Roster rosterOf(Stack stack) {
        return ROSTERS[stack.index & ROSTERS.length - 1];
    }

    static void track(CellState state, Stack stack) {
        TRACKED.increment();
        Sweeper.watchForCollections();
        if (++stack.objectsMade % OBJECTS_PER_TIDY == 0) {
            stack.tidiesOnRelease = true;
        }
        // Last, so that an object whose creation overflowed is never freed from here.
        state.roster.add(state);
    }

    /** For an object that is about to be freed. The JVM's collector has no more work with it. */
    static void untrack(CellState state) {
        if (state.roster.remove(state)) {
            TRACKED.decrement();
        } else {
            UNFREED.decrement();
        }
        state.clear();
    }

    /** For an object that cannot be freed, unless the release of a lease does it after all. */
    static void giveUp(CellState state) {
        if (state.roster.remove(state)) {
            TRACKED.decrement();
            UNFREED.increment();
        }
    }

    /** How many objects a collection might free. */
    static long tracked() {
        return TRACKED.sum();
    }

    static long live() {
        return TRACKED.sum() + UNFREED.sum();
    }

    /** Frees up to so many collected objects, without waiting for the JVM to report more. */
    static void freeSome(int limit) {
        for (int count = 0; count < limit; count++) {
            Reference<?> collected = QUEUE.poll();
            if (collected == null) {
                return;
            }
            free((CellState) collected);
        }
    }

    /** Frees collected objects until the JVM has reported none for this long. Gives whether there were any. */
    static boolean freeUntilQuiet(long millis) {
        boolean found = false;
        for (Reference<?> collected; (collected = take(QUEUE, millis)) != null; found = true) {
            free((CellState) collected);
        }
        if (found) {
            StackPool.trimIdleHeaps();
        }
        return found;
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
        } else if (state.roster instanceof Residents) {
            ((Residents) state.roster).post(state);
        } else {
            drop(state, null);
        }
    }

    /** @param locals those of an ended thread, or null for the current thread's */
    static void drop(CellState state, ThreadLocals locals) {
        untrack(state);
        Stack stack = Stack.borrow();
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
