package ironjar.rt.threads;

import ironjar.rt.boot.Program;
import ironjar.rt.boot.Statics;
import ironjar.rt.faults.Faults;
import ironjar.rt.faults.Reserve;
import ironjar.rt.memory.Blocks;
import ironjar.rt.memory.Memory;
import ironjar.rt.stack.Probes;
import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import java.lang.ref.WeakReference;
import java.util.function.Consumer;

/**
 * One thread's block of Rust thread-locals. Nothing tells us when a Java thread ends, so new threads
 * look for ended ones, at a constant cost each.
 */
public final class ThreadLocals {
    /** Weak, so that no thread keeps the class loader alive. The list below holds them. */
    private static final ThreadLocal<WeakReference<ThreadLocals>> CURRENT = new ThreadLocal<>();

    /** How many blocks and stacks a search may visit for each new thread. */
    private static final int VISITS_PER_THREAD = 8;

    private static ThreadLocals first;
    private static int count;
    private static int addedSinceSearch;

    public final long block;
    private final long allocation;

    /** Null once the block is freed, or dropped for good. */
    public Thread thread;

    public final Thread creator;

    public boolean isFreed;

    /** Drops the thread's objects that are not Send, with the thread-locals that it is given. May be null. */
    public volatile Consumer<ThreadLocals> boundObjects;

    /** The stack of the call that dropped it for good. */
    public Stack abandonedOn;

    public ThreadLocals nextUnmarked;

    private ThreadLocals next;

    private ThreadLocals(Thread creator) {
        this.creator = creator;
        thread = creator;
        allocation = Blocks.allocate(Statics.TEMPLATE_SIZE + Statics.TEMPLATE_ALIGNMENT);
        if (allocation == 0) {
            throw new OutOfMemoryError("no memory for Rust's thread-locals");
        }
        block = allocation + Statics.TEMPLATE_ALIGNMENT - 1 & -Statics.TEMPLATE_ALIGNMENT;
        Memory.copy(block, Statics.TEMPLATE, Statics.TEMPLATE_SIZE);
    }

    /** Runs the static initialiser. */
    public static void initialise() {}

    /** Those of the thread that holds this stack, made on first use. */
    public static ThreadLocals current(Stack stack) {
        for (int attempt = 0; ; attempt++) {
            try {
                return findOrCreate(stack);
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
    }

    private static ThreadLocals findOrCreate(Stack stack) {
        ThreadLocals locals = existing();
        if (locals == null) {
            ThreadLocals dropped = latest();
            locals = new ThreadLocals(Thread.currentThread());
            stack.reapsOnRelease |= register(locals, StackPool.count());
            CURRENT.set(new WeakReference<>(locals));
            if (dropped != null) {
                // Objects outlive an abandoned call that did not borrow them.
                locals.boundObjects = dropped.boundObjects;
                dropped.boundObjects = null;
            }
        }
        return locals;
    }

    /** The current thread's, even if they were dropped for good; or null. */
    public static ThreadLocals latest() {
        WeakReference<ThreadLocals> reference = CURRENT.get();
        return reference == null ? null : reference.get();
    }

    /** For a thread that is about to run its destructors. */
    static void evictCurrent() {
        ThreadLocals locals = existing();
        if (locals != null) {
            locals.evict(locals);
        }
    }

    /** For a thread outside Rust that will not call it again. */
    public static void destroyCurrent() {
        evictCurrent();
        ThreadLocals locals = existing();
        if (locals != null) {
            locals.destroy();
        }
    }

    private void evict(ThreadLocals usable) {
        if (boundObjects != null) {
            boundObjects.accept(usable);
            boundObjects = null;
        }
    }

    /** For a thread whose destructors have run. */
    static void freeCurrent() {
        ThreadLocals locals = existing();
        if (locals != null) {
            locals.free();
        }
    }

    /** Runs the destructors of ended threads, but not on a thread whose Rust locks they may want. */
    public static void reap() {
        try {
            Stack outer = StackPool.anyHeld();
            if (outer != null) {
                outer.reapsOnRelease = true;
                return;
            }
            if (holdsLocks()) {
                return;
            }
            for (ThreadLocals ended = takeEnded(); ended != null; ended = ended.next) {
                ThreadLocals usable = ended.thread != null ? ended : new ThreadLocals(ended.creator);
                ended.evict(usable);
                if (usable.thread != null) {
                    usable.destroy();
                }
            }
        } catch (StackOverflowError | OutOfMemoryError noRoom) {
            // This thread's own call went well, and a later thread will look again.
        }
    }

    /** Outside Rust, a thread can still hold the guards that its objects keep. It also probes the stack. */
    public static boolean holdsLocks() {
        Probes.beforeJava();
        Stack stack = Stack.borrowForHook();
        stack.isTidying = true;
        try {
            return existing() != null && Program.holdsLocks(stack.top) != 0;
        } finally {
            stack.release();
        }
    }

    private void destroy() {
        Stack stack = Stack.borrowForHook();
        try {
            stack.use(this);
            Program.threadExit(stack.top);
            free();
        } catch (Throwable thrown) {
            thread = null;
            Faults.destructorFailed(stack.fail(thrown));
            return;
        }
        stack.release();
    }

    public void free() {
        thread = null;
        isFreed = true;
        Blocks.free(allocation);
    }

    private static ThreadLocals existing() {
        ThreadLocals locals = latest();
        return locals == null || locals.thread == null ? null : locals;
    }

    /** Gives whether a search for ended threads is due. */
    private static synchronized boolean register(ThreadLocals locals, int stacks) {
        locals.next = first;
        first = locals;
        count++;
        if (++addedSinceSearch * VISITS_PER_THREAD < count + stacks) {
            return false;
        }
        addedSinceSearch = 0;
        return true;
    }

    /** Takes the blocks that no live thread has off the list, and gives those still to be destroyed. */
    private static synchronized ThreadLocals takeEnded() {
        ThreadLocals ended = null;
        ThreadLocals previous = null;
        for (ThreadLocals locals = first, next; locals != null; locals = next) {
            next = locals.next;
            Thread thread = locals.boundObjects != null ? locals.creator : locals.thread;
            if (thread != null && thread.isAlive()) {
                previous = locals;
                continue;
            }
            if (previous == null) {
                first = next;
            } else {
                previous.next = next;
            }
            count--;
            // Read again: the thread may have freed its block just before it ended.
            if (thread != null && (locals.thread != null || locals.boundObjects != null)) {
                locals.next = ended;
                ended = locals;
            }
        }
        return ended;
    }
}
