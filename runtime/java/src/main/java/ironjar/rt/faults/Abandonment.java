package ironjar.rt.faults;

import ironjar.rt.boot.Program;
import ironjar.rt.memory.Memory;
import ironjar.rt.stack.Chunks;
import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import ironjar.rt.threads.Futex;
import ironjar.rt.threads.ThreadLocals;

/** Ends a call that cannot unwind. No more Rust runs on its thread, down to the outermost call from Java. */
public final class Abandonment {
    /** The stacks that threads which Rust spawned may still read. The class's lock guards this and the count. */
    private static Stack awaitingThreads;

    private static volatile int rustThreads;

    /** The thread-locals of calls whose locks are not marked dead yet. The class's lock guards changes. */
    private static volatile ThreadLocals unmarked;

    private Abandonment() {}

    /**
     * Follows the marking of the stack, and may overflow the JVM's at any call.
     *
     * @param mayBeTorn whether the error may have struck inside the allocator
     */
    public static void finish(Stack stack, boolean mayBeTorn) {
        if (stack.abandonedBy instanceof OutOfMemoryError) {
            Reserve.spend();
        }
        // They differ where the call ran the destructors of an ended thread.
        ThreadLocals locals = ThreadLocals.latest();
        drop(stack.threadLocals, stack);
        drop(locals, stack);
        StackPool.forgetDropped();
        boolean hasLent = false;
        for (int i = 0; i < stack.objectCount; i++) {
            stack.objects[i].wakeWaiter();
            hasLent |= stack.objects[i].isStillLent(stack);
        }
        // A call that has waited may be on a list of waiters that points into its frames.
        if (hasLent || stack.hasWaited || mayBeTorn || unmarked != null) {
            if (!hasLent && !stack.hasWaited && rustThreads == 0) {
                Chunks.shorten(stack.top);
            }
            return;
        }
        synchronized (Abandonment.class) {
            if (rustThreads > 0) {
                stack.next = awaitingThreads;
                awaitingThreads = stack;
                return;
            }
        }
        if (locals != null && !locals.isFreed && StackPool.anyHeld() == null) {
            locals.free();
        }
        reclaim(stack);
    }

    /** For a stack whose frames nothing can use any more. */
    private static void reclaim(Stack dropped) {
        Stack stack = StackPool.replace(dropped);
        long watch = Chunks.takeWatch(stack.top);
        if (watch != 0 || Chunks.hasArrayViews(stack.top)) {
            long sp = watch == 0 ? stack.top : Memory.getLong(watch);
            Chunks.setThreadLocals(sp, 0);
            try {
                Program.dropCopies(watch, sp);
            } catch (Throwable thrown) {
                Faults.dropFailed(stack.fail(thrown));
                return;
            }
        }
        Chunks.shorten(stack.top);
        stack.trimHeap();
        stack.reset();
        StackPool.giveBack(stack);
    }

    private static void drop(ThreadLocals locals, Stack stack) {
        if (locals != null && !locals.isFreed) {
            locals.thread = null;
            locals.abandonedOn = stack;
            if (!markLocks(locals)) {
                postpone(locals);
                Futex.wakeEveryone();
            }
        }
    }

    /** Each abandoned call of a thread drops the same thread-locals, and a second entry would close the list. */
    private static synchronized void postpone(ThreadLocals locals) {
        for (ThreadLocals listed = unmarked; listed != null; listed = listed.nextUnmarked) {
            if (listed == locals) {
                return;
            }
        }
        locals.nextUnmarked = unmarked;
        unmarked = locals;
    }

    /** Whoever waits for the thread's locks would otherwise wait for ever. False if the JVM has no room now. */
    private static boolean markLocks(ThreadLocals locals) {
        try {
            locals.abandonedOn.use(locals);
            Program.abandonLocks(locals.abandonedOn.top);
            return true;
        } catch (StackOverflowError | OutOfMemoryError noRoom) {
            return false;
        }
    }

    /** For those who wait for a lock. Gives whether the locks of every abandoned call are now marked dead. */
    public static boolean markLateLocks() {
        if (unmarked != null) {
            synchronized (Abandonment.class) {
                while (unmarked != null && markLocks(unmarked)) {
                    unmarked = unmarked.nextUnmarked;
                }
            }
        }
        return unmarked == null;
    }

    public static synchronized void noteThreadStart() {
        rustThreads++;
    }

    public static void noteThreadEnd() {
        Stack stack;
        synchronized (Abandonment.class) {
            if (--rustThreads > 0) {
                return;
            }
            stack = awaitingThreads;
            awaitingThreads = null;
        }
        for (; stack != null; stack = stack.next) {
            reclaim(stack);
        }
    }
}
